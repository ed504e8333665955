import { NOBODY, type MatchEvent } from '../../../model/events';
import { TICKS_PER_SECOND, type MatchState } from '../../../model/state';
import type { Entrant } from '../../session/seats';
import type { Banner } from '../hud';
import type { Message } from '../../words/message';
import { PLAYER_CAR } from '../../session/local-session';

const COUNT_TICKS = 0.7 * TICKS_PER_SECOND;
const BANNER_TICKS = 1.6 * TICKS_PER_SECOND;
const FEED_TICKS = 4 * TICKS_PER_SECOND;
const FEED_LINES = 3;

interface Call extends Message {
  tone: Banner['tone'];
}

/** Turns a match's events into the banner and the knock-out feed. */
export class Commentary {
  call: Call | undefined;
  /** Newest first. */
  feed: { car: number; by: number; untilTick: number }[] = [];
  private callUntilTick = 0;

  constructor(private readonly lineup: readonly Entrant[]) {}

  /** Call it after every tick. Returns whether there is something new to show. */
  follow(state: MatchState): boolean {
    const { events, tick } = state;
    let isNew = false;
    if (this.call && tick >= this.callUntilTick) {
      this.call = undefined;
      isNew = true;
    }
    if (this.feed.length > 0 && tick >= this.feed[this.feed.length - 1].untilTick) {
      this.feed.pop();
      isNew = true;
    }
    for (let i = 0; i < events.length; i++) isNew = this.note(events[i], state) || isNew;
    return isNew;
  }

  private note(event: MatchEvent, { tick, cars }: MatchState): boolean {
    if (event.type === 'deck-warning' && cars[PLAYER_CAR].phase === 'out') return false;
    const call = this.callFor(event);
    if (call) {
      this.call = call;
      this.callUntilTick = tick + (call.tone === 'count' ? COUNT_TICKS : BANNER_TICKS);
    }
    if (event.type === 'fall') {
      const line = { car: event.car, by: event.by, untilTick: tick + FEED_TICKS };
      this.feed = [line, ...this.feed].slice(0, FEED_LINES);
    }
    return call !== undefined || event.type === 'fall';
  }

  private callFor(event: MatchEvent): Call | undefined {
    switch (event.type) {
      case 'count':
        if (event.number === 0) return { key: 'call.go', tone: 'count' };
        return { key: 'call.count', values: { number: event.number }, tone: 'count' };
      case 'fall':
        return this.callForFall(event.car, event.by);
      case 'pickup':
        return event.car === PLAYER_CAR ? { key: `call.${event.kind}`, tone: 'plain' } : undefined;
      case 'deck-warning':
        return { key: 'call.deckWarning', tone: 'bad' };
      case 'sudden-death':
        return { key: 'call.suddenDeath', tone: 'bad' };
      case 'round-over':
        if (event.winner === NOBODY) return { key: 'call.roundDrawn', tone: 'plain' };
        if (event.winner === PLAYER_CAR) return { key: 'call.roundWon', tone: 'good' };
        return { key: 'call.roundLost', values: this.nameOf(event.winner), tone: 'plain' };
      case 'finish':
        if (event.winner === PLAYER_CAR) return { key: 'results.won', tone: 'good' };
        return { key: 'results.lost', values: this.nameOf(event.winner), tone: 'bad' };
      default:
        return undefined;
    }
  }

  private callForFall(car: number, by: number): Call | undefined {
    if (by === PLAYER_CAR) return { key: 'call.knockout', tone: 'good' };
    if (car !== PLAYER_CAR) return undefined;
    if (by === NOBODY) return { key: 'call.ownFall', tone: 'bad' };
    return { key: 'call.bumped', values: this.nameOf(by), tone: 'bad' };
  }

  private nameOf(car: number): { name: string } {
    return { name: this.lineup[car].name };
  }
}
