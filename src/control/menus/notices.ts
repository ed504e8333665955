import { signal } from '@preact/signals-core';
import { reasonOf, type Message } from '../words/message';

const SHOWN_SECONDS = 7;
const MOST_AT_ONCE = 2;
/** A wait shorter than this goes unremarked. */
const PATIENCE_SECONDS = 0.4;

/** Short messages that show over any screen for a while. More than fit wait their turn. */
export class Notices {
  private queue: { message: Message; secondsLeft: number }[] = [];
  private wait: { message: Message; seconds: number } | undefined;
  private readonly published = signal<readonly Message[]>([]);

  constructor(private readonly onFailure: () => void) {}

  get shown(): readonly Message[] {
    return this.published.value;
  }

  add(message: Message): void {
    const text = JSON.stringify(message);
    this.queue = this.queue.filter((waiting) => JSON.stringify(waiting.message) !== text);
    this.queue.push({ message, secondsLeft: SHOWN_SECONDS });
    this.publish();
  }

  /** Takes back a notice that is no longer true. */
  withdraw(key: Message['key']): void {
    this.queue = this.queue.filter(({ message }) => message.key !== key);
    this.publish();
  }

  /** Does something that may fail, and tells the player why if it does. */
  readonly attempt = async (work: () => unknown): Promise<void> => {
    try {
      await work();
    } catch (error) {
      this.add(reasonOf(error));
      this.onFailure();
    }
  };

  /** Shows a message for as long as slow work lasts. */
  async during(work: Promise<void>, message: Message): Promise<void> {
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

  private publish(): void {
    const waiting = this.wait && this.wait.seconds > PATIENCE_SECONDS ? [this.wait] : [];
    const shown = [...waiting, ...this.queue.slice(0, MOST_AT_ONCE)];
    this.published.value = shown.map(({ message }) => message);
  }
}
