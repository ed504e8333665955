import { signal } from '@preact/signals-core';
import { TICKS_PER_SECOND, type Car, type MatchState } from '../../../model/state';

const LEAST_TICKS = 1.5 * TICKS_PER_SECOND;
/** The deck starts to close on a stalled duel, so the rival cannot wait for ever. */
const RIVAL_WAITS_TICKS = 9 * TICKS_PER_SECOND;
const DRIVING_SPEED = 4;

const LESSONS = [
  { name: 'drive', isDone: (car: Car) => Math.hypot(car.vx, car.vz) > DRIVING_SPEED },
  { name: 'steer', isDone: (car: Car) => Math.abs(car.steer) > 0.5 },
  { name: 'ram', isDone: (car: Car) => car.hits > 0 },
  { name: 'boost', isDone: (car: Car) => car.boostTicks > 0 },
  { name: 'knock', isDone: (car: Car) => car.knockouts > 0 },
] as const;

/** Teaches the controls by play: each hint stays until the learner has done what it asks. */
export class Coach {
  private readonly at = signal(0);
  private shownTicks = 0;
  private isDone = false;

  constructor(private readonly session: { readonly followedCar: number; botsWait: boolean }) {}

  get lesson(): (typeof LESSONS)[number]['name'] | undefined {
    return LESSONS.at(this.at.value)?.name;
  }

  /** Call it after every tick. */
  follow(state: MatchState): void {
    const isFindingPedals = this.lesson === 'drive' || this.lesson === 'steer';
    this.session.botsWait = isFindingPedals && state.stageTicks < RIVAL_WAITS_TICKS;
    if (state.stage !== 'playing' || !this.lesson) return;
    this.isDone ||= LESSONS[this.at.value].isDone(state.cars[this.session.followedCar]);
    if (++this.shownTicks < LEAST_TICKS || !this.isDone) return;
    this.at.value++;
    this.shownTicks = 0;
    this.isDone = false;
  }
}
