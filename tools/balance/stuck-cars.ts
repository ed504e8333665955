import { length } from '../../src/model/arithmetic';
import { MAX_CARS } from '../../src/model/setup';
import type { MatchState } from '../../src/model/state';

/** A car in play is stuck for as long as it stays within this many metres of one spot. */
const STUCK_RADIUS = 1;

export interface StuckWatch {
  watch(state: MatchState): void;
  /** By car. */
  longestTicks: number[];
}

export function watchForStuckCars(): StuckWatch {
  const anchors = Array.from({ length: MAX_CARS }, () => ({ x: 0, z: 0, tick: 0 }));
  const longestTicks = anchors.map(() => 0);
  function watch({ cars, stage, tick }: MatchState): void {
    for (const car of cars) {
      const anchor = anchors[car.id];
      const inPlay = stage === 'playing' && car.phase === 'driving';
      if (inPlay && length(car.x - anchor.x, car.z - anchor.z) < STUCK_RADIUS) {
        longestTicks[car.id] = Math.max(longestTicks[car.id], tick - anchor.tick);
      } else {
        anchor.x = car.x;
        anchor.z = car.z;
        anchor.tick = tick;
      }
    }
  }
  return { watch, longestTicks };
}
