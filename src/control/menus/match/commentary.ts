import { signal } from '@preact/signals-core';
import { NOBODY, type MatchEvent } from '../../../model/events';
import { modeOf } from '../../../model/modes/list';
import { hasWon } from '../../../model/standings';
import { TICKS_PER_SECOND, type MatchState } from '../../../model/state';
import { COUNTED_SECONDS } from '../../session/picture';
import { isHere, isShared, type Show } from '../../session/show';
import type { Message } from '../../words/message';
import type { Banner } from '../hud';
import { Feats } from './feats';

const COUNT_TICKS = 0.7 * TICKS_PER_SECOND;
const BANNER_TICKS = 1.6 * TICKS_PER_SECOND;
const FEED_TICKS = 4 * TICKS_PER_SECOND;
const FEED_LINES = 3;

export interface Call extends Message {
  tone: Banner['tone'];
  /** The car whose driver is its `{name}`. */
  about?: number;
  /** The car that it hails, which a shared screen must name. */
  whose?: number;
  /** The team that is its `{name}`. */
  side?: number;
}

interface Fall {
  car: number;
  by: number;
  untilTick: number;
}

/** Turns a match's events into the banner and the knock-out feed. */
export class Commentary {
  private readonly called = signal<Call>();
  private readonly falls = signal<readonly Fall[]>([]);
  private readonly feats = new Feats();
  private callUntilTick = 0;

  /** `namesWinner` is false where beating the rivals is not yet winning, as in a dare. */
  constructor(
    private readonly audience: Pick<Show, 'lineup' | 'localCars'>,
    private readonly namesWinner: boolean,
  ) {}

  get call(): Call | undefined {
    return this.called.value;
  }

  /** Newest first. */
  get feed(): readonly Fall[] {
    return this.falls.value;
  }

  /** Call it after every tick. */
  follow(state: MatchState): void {
    const { events, tick } = state;
    const { feed } = this;
    if (tick >= this.callUntilTick) this.called.value = undefined;
    if (feed.length > 0 && tick >= feed[feed.length - 1].untilTick) {
      this.falls.value = feed.slice(0, -1);
    }
    for (let car = 0; car < state.cars.length; car++) {
      if (this.isLocal(car) && this.feats.hasSavedItself(state, car))
        this.announce({ key: 'call.saved', whose: car, tone: 'good' }, tick);
    }
    this.countLastSeconds(state);
    for (let i = 0; i < events.length; i++) this.note(events[i], state);
  }

  private countLastSeconds({ stage, clockTicks, setup, tick }: MatchState): void {
    const number = clockTicks / TICKS_PER_SECOND;
    const isDue = Number.isInteger(number) && number > 0 && number <= COUNTED_SECONDS;
    if (!isDue || stage !== 'playing' || modeOf(setup).counts !== 'seconds') return;
    this.announce({ key: 'call.count', values: { number }, tone: 'count' }, tick);
  }

  private announce(call: Call, tick: number): void {
    this.called.value = call;
    this.callUntilTick = tick + (call.tone === 'count' ? COUNT_TICKS : BANNER_TICKS);
  }

  private note(event: MatchEvent, state: MatchState): void {
    const call = this.callFor(event, state);
    if (call) this.announce(call, state.tick);
    if (event.type === 'fall') {
      const line = { car: event.car, by: event.by, untilTick: state.tick + FEED_TICKS };
      this.falls.value = [line, ...this.feed].slice(0, FEED_LINES);
    }
  }

  private callFor(event: MatchEvent, state: MatchState): Call | undefined {
    const { cars, tick, setup } = state;
    switch (event.type) {
      case 'count':
        if (event.number === 0) return { key: 'call.go', tone: 'count' };
        return { key: 'call.count', values: { number: event.number }, tone: 'count' };
      case 'fall':
        return this.callForFall(event.car, event.by, tick);
      case 'pickup':
        return this.isLocal(event.car)
          ? { key: `call.${event.kind}`, whose: event.car, tone: 'plain' }
          : undefined;
      case 'deck-warning':
        if (cars.every(({ id, phase }) => phase === 'out' || !this.isLocal(id))) return undefined;
        return { key: 'call.deckWarning', tone: 'bad' };
      case 'sudden-death':
        return { key: setup.sides ? 'call.goldenGoal' : 'call.suddenDeath', tone: 'bad' };
      case 'goal': {
        const isOurs = cars.some(({ id, side }) => side === event.side && this.isLocal(id));
        const tone = isOurs ? 'good' : 'bad';
        if (event.isOwn) return { key: 'call.ownGoal', whose: event.car, tone };
        if (event.car === NOBODY || this.isYou(event.car)) return { key: 'call.goal', tone };
        return { key: 'call.goalBy', about: event.car, tone };
      }
      case 'hill-move':
        return { key: 'call.hillMove', tone: 'plain' };
      case 'round-over':
        if (event.winner === NOBODY) return { key: 'call.roundDrawn', tone: 'plain' };
        if (this.isYou(event.winner)) return { key: 'call.roundWon', tone: 'good' };
        return { key: 'call.roundLost', about: event.winner, tone: 'plain' };
      case 'finish': {
        if (!this.namesWinner) return { key: 'call.finish', tone: 'plain' };
        const winner = cars.find(({ id }) => this.isLocal(id) && hasWon(state, id));
        if (winner && this.isYou(winner.id)) return { key: 'results.won', tone: 'good' };
        const tone = winner ? 'good' : 'bad';
        if (setup.sides) return { key: 'results.lost', side: cars[event.winner].side, tone };
        return { key: 'results.lost', about: event.winner, tone };
      }
      default:
        return undefined;
    }
  }

  private callForFall(car: number, by: number, tick: number): Call | undefined {
    const feat = by === NOBODY ? undefined : this.feats.judgeKnockout(by, car, tick);
    if (feat && this.isLocal(by)) return { key: `call.${feat}`, whose: by, tone: 'good' };
    if (!this.isLocal(car)) return undefined;
    if (by === NOBODY) return { key: 'call.ownFall', whose: car, tone: 'bad' };
    if (this.isYou(car)) return { key: 'call.bumped', about: by, tone: 'bad' };
    return { key: 'call.down', about: car, tone: 'bad' };
  }

  private isLocal(car: number): boolean {
    return isHere(this.audience, car);
  }

  /** Where several share the screen, no one is "you". */
  private isYou(car: number): boolean {
    return !isShared(this.audience) && this.isLocal(car);
  }
}
