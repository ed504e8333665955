import { readQuery } from '../../control/formats/links/query';

const AWAY = 'away from the title';

/** The page's address, and the browser's Back. */
export class AddressBar {
  private readonly url = new URL(location.href);
  private isAway = history.state === AWAY;
  /** A step through the history that the game asked for is still under way. */
  private isStepping = false;
  private hasEntry = history.state === AWAY;

  /** Away from the title, Back calls `onBack` in place of leaving the page. */
  listen(onBack: () => void): void {
    addEventListener('popstate', () => {
      const isPlayers = !this.isStepping && history.state !== AWAY;
      this.isStepping = false;
      history.replaceState(history.state, '', this.url);
      if (isPlayers) onBack();
      this.settle();
    });
  }

  /** Whether the game has somewhere to go back to. */
  setAway(isAway: boolean): void {
    if (isAway === this.isAway) return;
    this.isAway = isAway;
    // From the title the player may go to another site and come back, and the entry be gone.
    this.hasEntry &&= isAway;
    this.settle();
  }

  setParameter(name: string, value: string | undefined): void {
    const searchParams = readQuery(this.url.search);
    if ((searchParams.get(name) ?? undefined) === value) return;
    if (value === undefined) searchParams.delete(name);
    else searchParams.set(name, value);
    this.url.search = searchParams.toString();
    history.replaceState(history.state, '', this.url);
  }

  /**
   * One entry stands for every screen past the title. It is stepped back onto and not pushed again,
   * since Chrome's Back skips entries that were pushed with no tap in between.
   */
  private settle(): void {
    if (this.isStepping || this.isAway === (history.state === AWAY)) return;
    if (this.isAway && !this.hasEntry) {
      history.pushState(AWAY, '', this.url);
      this.hasEntry = true;
      return;
    }
    this.isStepping = true;
    history.go(this.isAway ? 1 : -1);
  }
}
