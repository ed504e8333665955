import { distanceBetween } from '../../src/control/bots/steering';
import type { LevelId } from '../../src/control/bots/levels';
import type { ArenaId } from '../../src/model/setup';
import type { Car } from '../../src/model/state';
import { bot } from './duels';
import { playSolo } from './solo';

const HEAP_CARS = 4;
const HEAP_LINK = 3.5;
const SAMPLE_TICKS = 10;
const BRAWL = { mode: 'brawl', bots: 7, body: 'classic', pickups: true } as const;

export interface HeapsResult {
  /** Of the time in play. */
  heapPercent: number;
  knockoutsPerBrawl: number;
}

/** The most cars on the deck whose centres form one chain of short links. */
export function largestHeap(cars: readonly Car[]): number {
  const loose = new Set(cars.filter(({ phase }) => phase === 'driving'));
  let largest = 0;
  for (const first of loose) {
    const heap = [first];
    loose.delete(first);
    for (const member of heap) {
      for (const car of loose) {
        if (distanceBetween(member, car) > HEAP_LINK) continue;
        heap.push(car);
        loose.delete(car);
      }
    }
    largest = Math.max(largest, heap.length);
  }
  return largest;
}

/** Plays brawls of eight bots of one level on the seeds from 1 up, one of them in a player's seat. */
export function playHeaps(level: LevelId, arena: ArenaId, brawls: number): HeapsResult {
  const total = { samples: 0, heaps: 0, knockouts: 0 };
  for (let seed = 1; seed <= brawls; seed++) {
    const plan = { ...BRAWL, arena, seed, difficulty: level };
    const end = playSolo(plan, bot(level)(0, seed), ({ stage, tick, cars }) => {
      if (stage !== 'playing' || tick % SAMPLE_TICKS !== 0) return;
      total.samples++;
      total.heaps += Number(largestHeap(cars) >= HEAP_CARS);
    });
    for (const car of end.cars) total.knockouts += car.knockouts;
  }
  return {
    heapPercent: (100 * total.heaps) / total.samples,
    knockoutsPerBrawl: total.knockouts / brawls,
  };
}
