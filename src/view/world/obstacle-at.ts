import type { Obstacle, Spot } from '../../model/state';

const HIT_SLACK_METRES = 0.6;

/** The one that a hit at this spot was on, or -1 if it was on a rail. */
export function obstacleAt(obstacles: readonly Obstacle[], spot: Spot): number {
  return obstacles.findIndex(
    ({ x, z, radius, halfLength }) =>
      Math.hypot(x - spot.x, z - spot.z) < radius + halfLength + HIT_SLACK_METRES,
  );
}
