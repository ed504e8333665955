import { signal } from '@preact/signals-core';
import { idleCommand, type Command } from '../../../model/command';
import { TICKS_PER_SECOND, type Car, type MatchState } from '../../../model/state';
import { assistAtEdge, boostLeavesDeck } from '../../bots/edge-assist';

export type Lesson = 'drive' | 'steer' | 'ram' | 'boost' | 'score';

/** A hint stays at least this long, so that it can be read. */
const LEAST_TICKS = 1.2 * TICKS_PER_SECOND;
/** A learner who has had a pedal down this long has missed the parked car, and is not kept at it. */
const PARKED_TICKS = 3.5 * TICKS_PER_SECOND;
const LAST_HINT_TICKS = 4 * TICKS_PER_SECOND;
/** The rivals wait this long at most for a learner to find the wheel. */
const RIVALS_WAIT_TICKS = 16 * TICKS_PER_SECOND;
const RIVALS_THROTTLE = 0.8;

const STEERING_LOCK = 0.3;

const ORDER: readonly Lesson[] = ['drive', 'steer', 'ram', 'boost', 'score'];

/** Teaches the controls by play, and keeps the learner safe while they do as each hint says. */
export class Coach {
  private readonly shown = signal<Lesson | undefined>(ORDER[0]);
  private readonly command = idleCommand();
  private at = 0;
  private shownTicks = 0;
  private drivenTicks = 0;
  private hasTried = false;

  constructor(private readonly learner: number) {}

  get lesson(): Lesson | undefined {
    return this.shown.value;
  }

  /** The learner gets the edge assist. Rivals wait, and then go gently. */
  readonly temper = (car: number, state: MatchState, asked: Command): Command => {
    const command = Object.assign(this.command, asked);
    if (car === this.learner) {
      assistAtEdge(state, car, command);
      return command;
    }
    const isWaiting = this.at <= ORDER.indexOf('steer') && state.stageTicks < RIVALS_WAIT_TICKS;
    command.throttle *= isWaiting ? 0 : RIVALS_THROTTLE;
    command.steer *= isWaiting ? 0 : 1;
    command.boost = false;
    return command;
  };

  /** Call it after every tick. */
  follow(state: MatchState): void {
    if (state.stage !== 'playing' || this.at === ORDER.length) return;
    const car = state.cars[this.learner];
    const facesEdge = boostLeavesDeck(state.arena, car);
    this.hasTried ||= this.isTrying(car, state);
    if (++this.shownTicks < LEAST_TICKS) return;
    if (this.hasTried && !(ORDER[this.at] === 'steer' && facesEdge)) {
      this.at++;
      this.hasTried = false;
    }
    // The assist would refuse a pedal or a boost toward the edge, so the hint must not ask for one.
    const next = ORDER.at(this.at);
    const lesson = facesEdge && (next === 'ram' || next === 'boost') ? 'steer' : next;
    if (lesson !== this.lesson) this.shownTicks = 0;
    this.shown.value = lesson;
  }

  private isTrying(car: Car, state: MatchState): boolean {
    switch (ORDER[this.at]) {
      case 'drive':
        this.drivenTicks += Number(car.throttle !== 0);
        return car.knockouts > 0 || this.drivenTicks > PARKED_TICKS;
      case 'steer':
        return Math.abs(car.steer) > STEERING_LOCK;
      case 'ram':
        return state.events.some(
          (event) => event.type === 'hit' && [event.car, event.other].includes(car.id),
        );
      case 'boost':
        return car.boostTicks > 0;
      case 'score':
        return this.shownTicks > LAST_HINT_TICKS;
    }
  }
}
