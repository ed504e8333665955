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

  /** Takes down what is shown, once the player has moved on. */
  dismiss(): void {
    if (this.queue.splice(0, MOST_AT_ONCE).length > 0) this.revision++;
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
