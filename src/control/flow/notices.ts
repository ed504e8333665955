import type { Message } from '../strings/message';

const SHOWN_SECONDS = 7;
const MOST_AT_ONCE = 2;

/** Short messages that show over any screen for a while. More than fit wait their turn. */
export class Notices {
  private queue: { message: Message; secondsLeft: number }[] = [];

  /** Counts changes to what is shown. */
  revision = 0;

  get shown(): Message[] {
    return this.queue.slice(0, MOST_AT_ONCE).map(({ message }) => message);
  }

  add(message: Message): void {
    const text = JSON.stringify(message);
    this.queue = this.queue.filter((waiting) => JSON.stringify(waiting.message) !== text);
    this.queue.push({ message, secondsLeft: SHOWN_SECONDS });
    this.revision++;
  }

  /** Takes back a notice that is no longer true. */
  withdraw(key: Message['key']): void {
    this.queue = this.queue.filter(({ message }) => message.key !== key);
    this.revision++;
  }

  run(seconds: number): void {
    for (let i = Math.min(MOST_AT_ONCE, this.queue.length) - 1; i >= 0; i--) {
      this.queue[i].secondsLeft -= seconds;
      if (this.queue[i].secondsLeft > 0) continue;
      this.queue.splice(i, 1);
      this.revision++;
    }
  }
}
