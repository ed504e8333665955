import type { BodyId } from './setup';
import type { Car } from './state';
import { TUNING } from './tuning';

/** What one tap of the boost button sets off. All cars recharge alike. */
export interface Boost {
  /** It first digs in its heels for this many ticks. */
  windUpTicks: number;
  /** A second dash follows the first after this many ticks; 0 for none. */
  pauseTicks: number;
  /** Of one dash, as multiples of the tuning table's. */
  length: number;
  speed: number;
  /** During a dash, as multiples of the car's own. */
  mass: number;
  grip: number;
}

const DASH: Boost = { windUpTicks: 0, pauseTicks: 0, length: 1, speed: 1, mass: 1, grip: 1 };

export const BOOSTS: Record<BodyId, Boost> = {
  classic: DASH,
  dart: { ...DASH, pauseTicks: 22, length: 0.46, speed: 0.95 },
  bruiser: { ...DASH, windUpTicks: 15, speed: 0.8, mass: 3 },
  beetle: { ...DASH, length: 2.4, speed: 0.98, grip: 2 },
};

export type BoostStage = 'none' | 'wind-up' | 'dash' | 'pause';

function dashTicks({ length }: Boost): number {
  return Math.round(TUNING.boostTicks * length);
}

/** The ticks that are left when the first dash ends. */
function encoreTicks(boost: Boost): number {
  return boost.pauseTicks > 0 ? boost.pauseTicks + dashTicks(boost) : 0;
}

export function startBoost(car: Car): void {
  const boost = BOOSTS[car.body];
  car.boostTicks = boost.windUpTicks + dashTicks(boost) + encoreTicks(boost);
}

export function boostStageOf({ body, boostTicks }: Car): BoostStage {
  if (boostTicks === 0) return 'none';
  const boost = BOOSTS[body];
  const dash = dashTicks(boost);
  if (boostTicks <= dash) return 'dash';
  const encore = encoreTicks(boost);
  if (boostTicks <= encore) return 'pause';
  return boostTicks <= encore + dash ? 'dash' : 'wind-up';
}

/** A hit ends a boost, but for a second dash that is still to come. */
export function interruptBoost(car: Car): void {
  if (car.boostTicks === 0) return;
  const boost = BOOSTS[car.body];
  car.boostTicks =
    car.boostTicks > dashTicks(boost) ? Math.min(car.boostTicks, encoreTicks(boost)) : 0;
}

/** Once a long rush has run as long as the classic's dash, the brake ends it. */
export function mayBrakeOutOfBoost({ body, boostTicks }: Car): boolean {
  return boostTicks > 0 && boostTicks <= dashTicks(BOOSTS[body]) - TUNING.boostTicks;
}
