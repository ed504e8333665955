import type { BodyId } from './setup';

/** Every car is the same capsule, 2.4 by 1.6 m, so that no model has an edge. */
export const CAR_RADIUS = 0.8;
export const CAR_HALF_LENGTH = 0.4;
/** From a car's centre to its nose. */
export const CAR_REACH = CAR_RADIUS + CAR_HALF_LENGTH;

/** Each figure is a multiple of the classic car's. */
export interface Body {
  mass: number;
  speed: number;
  grip: number;
}

export const BODIES: Record<BodyId, Body> = {
  classic: { mass: 1, speed: 1, grip: 1 },
  dart: { mass: 0.88, speed: 1.1, grip: 0.95 },
  bruiser: { mass: 1.18, speed: 0.9, grip: 0.9 },
  beetle: { mass: 0.95, speed: 0.96, grip: 1.25 },
};
