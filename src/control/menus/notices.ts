import { signal } from '@preact/signals-core';
import { isDownloadFailure, reasonOf, Refusal, type Message } from '../words/message';
import type { Ports } from './ports';
import type { ScreenStack } from './screen-stack';

const SHOWN_SECONDS = 7;
const MOST_AT_ONCE = 2;
/** A wait shorter than this goes unremarked. */
const PATIENCE_SECONDS = 0.4;

/** Short messages that show over any screen for a while. More than fit wait their turn. */
export class Notices {
  private queue: { message: Message; secondsLeft: number }[] = [];
  private wait: { message: Message; seconds: number } | undefined;
  private readonly published = signal<readonly Message[]>([]);

  constructor(private readonly needs: Pick<Ports, 'cue' | 'report'> & { screens: ScreenStack }) {}

  get shown(): readonly Message[] {
    return this.published.value;
  }

  add(message: Message, seconds = SHOWN_SECONDS): void {
    const text = JSON.stringify(message);
    this.queue = this.queue.filter((waiting) => JSON.stringify(waiting.message) !== text);
    this.queue.push({ message, secondsLeft: seconds });
    this.publish();
  }

  /** Takes back a notice that is no longer true. */
  withdraw(key: Message['key']): void {
    this.queue = this.queue.filter(({ message }) => message.key !== key);
    this.publish();
  }

  /** Does something that may fail, and tells the player why if it does. */
  readonly attempt = async (work: () => unknown): Promise<void> => {
    const { screens, cue, report } = this.needs;
    // Work may begin while its screen is being built, so the screen is noted a moment later.
    const watching = Promise.resolve().then(() => screens.watchForLeaving());
    try {
      await work();
    } catch (error) {
      const hasLeft = await watching;
      cue('refuse');
      if (isDownloadFailure(error)) return this.offerRetry(work, !hasLeft());
      if (!(error instanceof Refusal)) report(error);
      this.add(reasonOf(error));
    }
  };

  /** Shows a message for as long as slow work lasts. */
  async during(work: Promise<unknown>, message: Message): Promise<void> {
    const wait = (this.wait = { message, seconds: 0 });
    await work.finally(() => {
      if (this.wait === wait) this.wait = undefined;
      this.publish();
    });
  }

  run(seconds: number): void {
    if (this.wait && this.wait.seconds <= PATIENCE_SECONDS) {
      this.wait.seconds += seconds;
      if (this.wait.seconds > PATIENCE_SECONDS) this.publish();
    }
    for (let i = Math.min(MOST_AT_ONCE, this.queue.length) - 1; i >= 0; i--) {
      this.queue[i].secondsLeft -= seconds;
      if (this.queue[i].secondsLeft > 0) continue;
      this.queue.splice(i, 1);
      this.publish();
    }
  }

  /** A player who is still waiting is offered another try; one who has moved on is only told. */
  private offerRetry(job: () => unknown, isWaiting: boolean): void {
    const { screens } = this.needs;
    const { route } = screens;
    if (route.to === 'download-failed') screens.replace({ ...route, jobs: [...route.jobs, job] });
    else if (isWaiting && !screens.isDriving && !screens.current.isBusy)
      screens.open({ to: 'download-failed', jobs: [job] });
    else this.add({ key: 'pageDownloadFailed' });
  }

  private publish(): void {
    const waiting = this.wait && this.wait.seconds > PATIENCE_SECONDS ? [this.wait] : [];
    const shown = [...waiting, ...this.queue.slice(0, MOST_AT_ONCE)];
    this.published.value = shown.map(({ message }) => message);
  }
}
