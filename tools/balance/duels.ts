import { createBot } from '../../src/control/bots/bot';
import type { DriverMaker } from '../../src/control/bots/driver';
import { playMatch } from '../../src/control/bots/headless-match';
import type { LevelId } from '../../src/control/bots/levels';
import { NOBODY } from '../../src/model/events';
import type { ArenaId, BodyId } from '../../src/model/setup';
import { TICKS_PER_SECOND, type MatchState } from '../../src/model/state';
import { watchForStuckCars } from './stuck-cars';

/** A bot of one level, whose temperament the seed chooses. It takes car 0 for a player's. */
export function bot(level: LevelId): DriverMaker {
  return (carId, seed) => createBot({ carId, level, seed, people: [0] });
}

export interface Series {
  arena: ArenaId;
  matches: number;
  /** The driver being measured, and its rival. They change ends from match to match. */
  seats: [DriverMaker, DriverMaker];
  bodies?: [BodyId, BodyId];
}

export interface SeriesResult {
  /** These three are the first driver's. */
  winPercent: number;
  ownFallsPerMinute: number;
  longestStuckSeconds: number;
  /** Both drivers'. */
  secondsPerFall: number;
  /** From "go" until the cars meet, or sooner in nine matches of ten. */
  firstHitSeconds: number;
}

/** Plays duels on the seeds from 1 up, with pick-ups on, as in the game. */
export function playSeries(series: Series): SeriesResult {
  const { arena, matches, seats, bodies = ['classic', 'classic'] } = series;
  const total = { wins: 0, ownFalls: 0, falls: 0, ticks: 0, stuckTicks: 0 };
  const firstHitTicks: number[] = [];
  for (let seed = 1; seed <= matches; seed++) {
    const measured = seed % 2;
    const order = [measured, 1 - measured];
    const stuck = watchForStuckCars();
    let firstHitTick = Infinity;
    const end = playMatch(
      { mode: 'duel', arena, seed, bodies: order.map((i) => bodies[i]), pickups: true },
      order.map((i, carId) => seats[i](carId, seed)),
      (state) => {
        stuck.watch(state);
        if (firstHitTick === Infinity && carsHit(state)) firstHitTick = state.clockTicks;
      },
    );
    total.wins += Number(end.winner === measured);
    total.ownFalls += end.cars[measured].ownFalls;
    total.falls += end.cars[0].falls + end.cars[1].falls;
    total.ticks += end.clockTicks;
    firstHitTicks.push(firstHitTick);
    total.stuckTicks = Math.max(total.stuckTicks, stuck.longestTicks[measured]);
  }
  const seconds = total.ticks / TICKS_PER_SECOND;
  firstHitTicks.sort((a, b) => a - b);
  return {
    winPercent: (100 * total.wins) / matches,
    ownFallsPerMinute: (total.ownFalls * 60) / seconds,
    longestStuckSeconds: total.stuckTicks / TICKS_PER_SECOND,
    secondsPerFall: seconds / total.falls,
    firstHitSeconds: firstHitTicks[Math.ceil(matches * 0.9) - 1] / TICKS_PER_SECOND,
  };
}

function carsHit({ events }: MatchState): boolean {
  return events.some((event) => event.type === 'hit' && event.other !== NOBODY);
}
