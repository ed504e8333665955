import type { Car, MatchState, Spot } from '../../model/state';
import { TUNING } from '../../model/tuning';
import type { Outcome } from './forecast';
import type { Manoeuvre } from './manoeuvres';
import { bearingOf, createBearing } from './steering';

/** A bot that stays within this radius for this long is stuck, and values every metre of travel. */
const STUCK_RADIUS = 2;
const STUCK_TICKS = 100;
const ESCAPE_WORTH_PER_TICK = 0.3;
/** Stuck for this long, it stops believing that driving straight at its goal will free it. */
const TRAPPED_TICKS = 150;
/** A bot that has touched no one for this long grows ever keener to drive straight at someone. */
const PATIENCE_TICKS = 180;
const ZEAL_WORTH_PER_TICK = 0.15;
const MOST_ZEAL_WORTH = 40;

const bearing = createBearing();

/** Keeps a bot from sitting still, and from circling for ever, when nothing looks quite safe. */
export class Restlessness {
  private readonly anchor: Spot = { x: 0, z: 0 };
  private stillTicks = 0;
  private lonelyTicks = 0;

  /** Call on every tick. A countdown counts as lonely, so a round opens with a charge. */
  update(state: MatchState, car: Car): void {
    const onDeck = car.phase === 'driving';
    const touched = car.creditTicks === TUNING.creditTicks;
    this.lonelyTicks = onDeck && !touched ? this.lonelyTicks + 1 : 0;
    this.stillTicks++;
    const moved = bearingOf(car, this.anchor, bearing).distance > STUCK_RADIUS;
    if (moved || !onDeck || state.stage !== 'playing') {
      this.anchor.x = car.x;
      this.anchor.z = car.z;
      this.stillTicks = 0;
    }
  }

  get stuck(): boolean {
    return this.stillTicks > STUCK_TICKS;
  }

  get trapped(): boolean {
    return this.stillTicks > TRAPPED_TICKS;
  }

  /** Points that it adds to a manoeuvre's worth. */
  urge(manoeuvre: Manoeuvre, outcome: Outcome, seeksFights: boolean): number {
    const stuckTicks = Math.max(0, this.stillTicks - STUCK_TICKS);
    const escape = stuckTicks * ESCAPE_WORTH_PER_TICK * Math.min(outcome.travel, STUCK_RADIUS);
    if (!seeksFights || manoeuvre.goal !== 'ram' || manoeuvre.openingTicks > 0) return escape;
    const impatientTicks = Math.max(0, this.lonelyTicks - PATIENCE_TICKS);
    return escape + Math.min(MOST_ZEAL_WORTH, impatientTicks * ZEAL_WORTH_PER_TICK);
  }
}
