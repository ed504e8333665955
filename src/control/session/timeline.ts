import type { Command } from '../../model/command';
import { cloneState, copyState } from '../../model/copy';
import type { MatchEvent } from '../../model/events';
import { createMatch, step } from '../../model/match';
import type { MatchSetup } from '../../model/setup';
import { TICKS_PER_SECOND, type MatchState } from '../../model/state';
import { EventLog } from './event-log';

/** Played again on better knowledge, a hit may come this much sooner or later. */
const SAME_EVENT_TICKS = 12;

/** An event that was shown before it was certain. */
interface Foretold {
  key: string;
  tick: number;
  /** The last prediction that it came up in. */
  attempt: number;
}

/** Only what is harmless if it proves false has a key, and may be shown early. */
function keyOf(event: MatchEvent): string | undefined {
  if (event.type === 'boost') return `boost ${event.car}`;
  if (event.type === 'kick') return `kick ${event.car}`;
  if (event.type !== 'hit') return undefined;
  return `hit ${Math.min(event.car, event.other)} ${Math.max(event.car, event.other)}`;
}

/**
 * A match's certain past, and a guess at what follows. The guess can be thrown away and made again
 * any number of times, and each event still enters the log once.
 */
export class Timeline {
  readonly confirmed: MatchState;
  readonly events = new EventLog();
  private readonly predicted: MatchState;
  private isAhead = false;
  private attempt = 0;
  private foretold: Foretold[] = [];

  constructor(setup: MatchSetup) {
    this.confirmed = createMatch(setup);
    this.predicted = cloneState(this.confirmed);
  }

  get latest(): MatchState {
    return this.isAhead ? this.predicted : this.confirmed;
  }

  /** Plays the tick after the confirmed one for good, and drops the guess. */
  confirm(commands: readonly Command[]): void {
    const { confirmed } = this;
    this.rewind();
    step(confirmed, commands);
    for (let i = 0; i < confirmed.events.length; i++) {
      const shown = this.findShown(confirmed.events[i], confirmed.tick);
      if (shown) this.foretold.splice(this.foretold.indexOf(shown), 1);
      else this.events.add(confirmed.events[i], confirmed.tick / TICKS_PER_SECOND);
    }
    if (this.foretold.length === 0) return;
    this.foretold = this.foretold.filter(({ tick }) => tick + SAME_EVENT_TICKS > confirmed.tick);
  }

  /** Plays the tick after the latest one, on commands that may prove wrong. */
  predict(commands: readonly Command[]): void {
    const { predicted, attempt } = this;
    if (!this.isAhead) copyState(this.confirmed, predicted);
    this.isAhead = true;
    step(predicted, commands);
    for (const event of predicted.events) {
      const key = keyOf(event);
      const shown = this.findShown(event, predicted.tick);
      if (shown) {
        shown.attempt = attempt;
      } else if (key) {
        this.foretold.push({ key, tick: predicted.tick, attempt });
        this.events.add(event, predicted.tick / TICKS_PER_SECOND);
      }
    }
  }

  /** Jumps to a state from elsewhere. What happened on the way is not shown. */
  restore(state: MatchState): void {
    this.rewind();
    copyState(state, this.confirmed);
    this.confirmed.events.length = this.foretold.length = 0;
  }

  rewind(): void {
    this.isAhead = false;
    this.attempt++;
  }

  /** Within one attempt, a second hit between the same two cars is a new one. */
  private findShown(event: MatchEvent, tick: number): Foretold | undefined {
    if (this.foretold.length === 0) return undefined;
    const key = keyOf(event);
    return this.foretold.find(
      (shown) =>
        shown.key === key &&
        shown.attempt !== this.attempt &&
        Math.abs(shown.tick - tick) <= SAME_EVENT_TICKS,
    );
  }
}
