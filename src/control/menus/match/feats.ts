import { edgeDistance } from '../../../model/deck';
import { NOBODY } from '../../../model/events';
import { TICKS_PER_SECOND, type MatchState } from '../../../model/state';

const STREAK_TICKS = 3 * TICKS_PER_SECOND;
/** A car that is knocked this near the edge, and gets this far back in, has saved itself. */
const SAVE_METRES = { brink: 0.9, safe: 2.2 };

interface Form {
  lastKnockoutTick: number;
  streak: number;
  /** Who last knocked this car off, until it pays them back. */
  foe: number;
  isOnBrink: boolean;
}

/** Remembers enough of a match to tell what is worth a special call. */
export class Feats {
  private readonly forms: Form[] = [];

  /** Whether `victim` was the last to knock `by` off, and is yet to be paid back. */
  isFoe(by: number, victim: number): boolean {
    return this.formOf(by).foe === victim;
  }

  /** Call it for every knock-out. */
  judgeKnockout(
    by: number,
    victim: number,
    tick: number,
  ): 'knockout' | 'double' | 'triple' | 'revenge' {
    const form = this.formOf(by);
    const isRevenge = this.isFoe(by, victim);
    form.streak = tick - form.lastKnockoutTick <= STREAK_TICKS ? form.streak + 1 : 1;
    form.lastKnockoutTick = tick;
    if (isRevenge) form.foe = NOBODY;
    this.formOf(victim).foe = by;
    if (form.streak > 1) return form.streak === 2 ? 'double' : 'triple';
    return isRevenge ? 'revenge' : 'knockout';
  }

  /** Call it on every tick. It is true on the one at which the car is safe again. */
  hasSavedItself({ arena, cars, stage, tick }: MatchState, id: number): boolean {
    const car = cars[id];
    const form = this.formOf(id);
    const room = edgeDistance(arena, car.x, car.z);
    const isInPlay = car.phase === 'driving' && stage === 'playing';
    // A car that has just scored went to the brink of its own accord.
    form.isOnBrink &&= tick - form.lastKnockoutTick > STREAK_TICKS;
    const isSaved = isInPlay && form.isOnBrink && room > SAVE_METRES.safe;
    form.isOnBrink ||= room < SAVE_METRES.brink && car.creditTicks > 0;
    form.isOnBrink &&= isInPlay && !isSaved;
    return isSaved;
  }

  private formOf(car: number): Form {
    return (this.forms[car] ??= {
      lastKnockoutTick: -Infinity,
      streak: 0,
      foe: NOBODY,
      isOnBrink: false,
    });
  }
}
