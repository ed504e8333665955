import { idleCommand, quantise, type Command } from '../../model/command';

/** How many ticks of commands are held at once. */
export const LOGGED_TICKS = 64;
/** This far ahead of the commands that it knows, a session waits for more. */
export const MOST_PREDICTED_TICKS = 50;

/** Every car's latest commands, by tick. A car is taken to repeat its last one until told more. */
export class CommandLog {
  private readonly rings: Command[][];
  /** For each car, the last tick whose command is known. */
  private readonly lastTicks: number[];
  private readonly row: Command[] = [];

  constructor(cars: number) {
    this.rings = Array.from({ length: cars }, () =>
      Array.from({ length: LOGGED_TICKS }, idleCommand),
    );
    this.lastTicks = this.rings.map(() => 0);
  }

  /** The last tick for which every car's command is known. */
  get completeTick(): number {
    let tick = Infinity;
    for (let car = 0; car < this.lastTicks.length; car++)
      tick = Math.min(tick, this.lastTicks[car]);
    return tick;
  }

  knows(car: number, tick: number): boolean {
    return tick <= this.lastTicks[car];
  }

  /** A tick that was skipped repeats the one before it, and one that is known stays as it is. */
  add(car: number, tick: number, command: Command): void {
    const ring = this.rings[car];
    for (let next = this.lastTicks[car] + 1; next <= tick; next++) {
      quantise(next < tick ? ring[(next - 1) % LOGGED_TICKS] : command, ring[next % LOGGED_TICKS]);
      this.lastTicks[car] = next;
    }
  }

  /** One for each car. The list is reused by the next call. */
  at(tick: number): readonly Command[] {
    for (let car = 0; car < this.rings.length; car++) {
      this.row[car] = this.rings[car][Math.min(tick, this.lastTicks[car]) % LOGGED_TICKS];
    }
    return this.row;
  }
}
