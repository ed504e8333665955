import type { Describe, Screen } from './screen';

/** The open screens. Only the top one shows; closing it uncovers the one before. */
export class ScreenStack {
  /** Counts changes of any kind, so that the view lays out only when it must. */
  revision = 0;
  /** Counts changes of which screen is on top. */
  visit = 0;
  private readonly stack: Describe[] = [];
  private described: Screen | undefined;

  get top(): Describe {
    return this.stack[this.stack.length - 1];
  }

  get current(): Screen {
    return (this.described ??= this.top());
  }

  /** For slow work, which must not open or close screens under a player who has moved on. */
  watchForLeaving(): () => boolean {
    const { visit } = this;
    return () => this.visit !== visit;
  }

  readonly open = (screen: Describe): void => {
    this.stack.push(screen);
    this.moveOn();
  };

  readonly close = (): void => {
    if (this.stack.length > 1) this.stack.pop();
    this.moveOn();
  };

  replace(screen: Describe): void {
    this.stack.pop();
    this.open(screen);
  }

  /** Closes every screen, and opens these. */
  reset(...screens: [Describe, ...Describe[]]): void {
    this.stack.splice(0, this.stack.length, ...screens);
    this.moveOn();
  }

  /** Has the top screen described again. */
  readonly refresh = (): void => {
    this.described = undefined;
    this.revision++;
  };

  private moveOn(): void {
    this.visit++;
    this.refresh();
  }
}
