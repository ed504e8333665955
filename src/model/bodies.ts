import type { BodyId } from './setup';

/** Every car is the same capsule, 2.4 by 1.6 m, so that no model has an edge. */
export const CAR_RADIUS = 0.8;
export const CAR_HALF_LENGTH = 0.4;
/** From a car's centre to its nose. */
export const CAR_REACH = CAR_RADIUS + CAR_HALF_LENGTH;
export const BALL_RADIUS = 1.2;

/** Each figure is a multiple of the classic car's. */
export interface Body {
  mass: number;
  speed: number;
  /** How soon it stops sliding, in a turn or after a hit. */
  grip: number;
}

/** In a duel 1 % of mass is worth about 1 % of speed, or 4 % of grip. */
export const BODIES: Record<BodyId, Body> = {
  classic: { mass: 1, speed: 1, grip: 1 },
  dart: { mass: 0.975, speed: 1.06, grip: 0.82 },
  bruiser: { mass: 1.06, speed: 0.975, grip: 0.87 },
  beetle: { mass: 0.98, speed: 0.95, grip: 1.35 },
};
