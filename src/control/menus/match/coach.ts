import { signal } from '@preact/signals-core';
import { length } from '../../../model/arithmetic';
import { idleCommand, type Command } from '../../../model/command';
import { TICKS_PER_SECOND, type Car, type MatchState } from '../../../model/state';
import { assistAtEdge, boostLeavesDeck } from '../../bots/edge-assist';

export type Lesson = 'drive' | 'steer' | 'ram' | 'boost' | 'score';

/** A hint stays at least this long, so that it can be read. */
const LEAST_TICKS = 1.2 * TICKS_PER_SECOND;
/** A learner who has had a pedal down this long has missed the parked car, and is not kept at it. */
const PARKED_TICKS = 3.5 * TICKS_PER_SECOND;
/** Nor is one who will not boost asked to for the rest of the match. */
const BOOST_HINT_TICKS = 8 * TICKS_PER_SECOND;
const LAST_HINT_TICKS = 4 * TICKS_PER_SECOND;
/** The rivals wait this long at most for a learner to try every control. */
const RIVALS_WAIT_TICKS = 16 * TICKS_PER_SECOND;
const RIVALS_THROTTLE = 0.8;
/** Cosines of the angle off the nose within which a rival is aimed at, and beyond which it is lost. */
const AIM = { found: 0.97, lost: 0.7 };

const ORDER: readonly Lesson[] = ['drive', 'steer', 'ram', 'boost', 'score'];

type Spot = Pick<Car, 'x' | 'z'>;
const MIDDLE: Spot = { x: 0, z: 0 };

const gapBetween = (car: Car, { x, z }: Spot): number => length(x - car.x, z - car.z);
const aheadOf = (car: Car, { x, z }: Spot): number =>
  (x - car.x) * car.noseX + (z - car.z) * car.noseZ;
const rightOf = (car: Car, { x, z }: Spot): number =>
  (x - car.x) * car.noseZ - (z - car.z) * car.noseX;

/** Teaches the controls by play, and keeps the learner safe while they do as each hint says. */
export class Coach {
  /** The rival that the hint means. */
  quarry: number | undefined;
  /** The shorter way to turn toward it, as the hint to steer came up. */
  turn: 'left' | 'right' = 'left';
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
    const isWaiting = this.at <= ORDER.indexOf('boost') && state.stageTicks < RIVALS_WAIT_TICKS;
    command.throttle *= isWaiting ? 0 : RIVALS_THROTTLE;
    command.steer *= isWaiting ? 0 : 1;
    command.boost = false;
    return command;
  };

  /** Call it after every tick. */
  follow(state: MatchState): void {
    const car = state.cars[this.learner];
    const rival = this.chooseQuarry(car, state);
    this.quarry = rival?.id;
    if (state.stage !== 'playing' || this.at === ORDER.length) return;
    this.hasTried ||= this.isTrying(car, state);
    if (++this.shownTicks < LEAST_TICKS) return;
    const least = this.lesson === 'steer' ? AIM.found : AIM.lost;
    const isAimed = !rival || aheadOf(car, rival) > least * gapBetween(car, rival);
    if (this.hasTried && (ORDER[this.at] !== 'steer' || isAimed)) {
      this.at++;
      this.hasTried = false;
    }
    // No hint asks for a ram at nobody, or for a boost toward the edge, which the assist refuses.
    const next = ORDER.at(this.at);
    const mustTurn =
      next === 'ram' ? !isAimed : next === 'boost' && boostLeavesDeck(state.arena, car);
    const lesson = mustTurn ? 'steer' : next;
    if (lesson === this.lesson) return;
    const goal = this.chooseQuarry(car, state) ?? MIDDLE;
    this.turn = rightOf(car, goal) > 0 ? 'right' : 'left';
    this.shownTicks = 0;
    this.shown.value = lesson;
  }

  /** First the parked car, which is straight ahead, and then the nearest, until one is rammed. */
  private chooseQuarry(car: Car, { cars, stage }: MatchState): Car | undefined {
    if (this.at > ORDER.indexOf('ram') || stage === 'finished') return undefined;
    const held = cars[this.quarry ?? this.learner];
    if (held !== car && held.phase === 'driving') return held;
    if (this.at === 0 && stage === 'playing') return undefined;
    const cost = (rival: Car): number =>
      this.at === 0 ? -aheadOf(car, rival) : gapBetween(car, rival);
    const rivals = cars.filter((rival) => rival !== car && rival.phase === 'driving');
    return rivals.sort((a, b) => cost(a) - cost(b))[0];
  }

  private isTrying(car: Car, state: MatchState): boolean {
    switch (ORDER[this.at]) {
      case 'drive':
        this.drivenTicks += Number(car.throttle !== 0);
        return car.knockouts > 0 || this.drivenTicks > PARKED_TICKS;
      case 'steer':
        return this.lesson === 'steer';
      case 'ram':
        return state.events.some(
          (event) => event.type === 'hit' && [event.car, event.other].includes(car.id),
        );
      case 'boost':
        return car.boostTicks > 0 || this.shownTicks > BOOST_HINT_TICKS;
      case 'score':
        return this.shownTicks > LAST_HINT_TICKS;
    }
  }
}
