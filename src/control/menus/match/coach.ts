import { TICKS_PER_SECOND, type Car, type MatchState } from '../../../model/state';
import { PLAYER_CAR } from '../../session/local-session';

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

/** Teaches the controls by play: each hint stays until the player has done what it asks. */
export class Coach {
  private at = 0;
  private shownTicks = 0;
  private isDone = false;

  get lesson(): (typeof LESSONS)[number]['name'] | undefined {
    return LESSONS.at(this.at)?.name;
  }

  holdsRivals(state: MatchState): boolean {
    const isFindingPedals = this.lesson === 'drive' || this.lesson === 'steer';
    return isFindingPedals && state.stageTicks < RIVAL_WAITS_TICKS;
  }

  /** Call it after every tick. Returns whether the hint changed. */
  follow(state: MatchState): boolean {
    if (state.stage !== 'playing' || this.at === LESSONS.length) return false;
    this.isDone ||= LESSONS[this.at].isDone(state.cars[PLAYER_CAR]);
    if (++this.shownTicks < LEAST_TICKS || !this.isDone) return false;
    this.at++;
    this.shownTicks = 0;
    this.isDone = false;
    return true;
  }
}
