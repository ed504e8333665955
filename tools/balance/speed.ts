import { playMatch } from '../../src/control/bots/headless-match';
import type { LevelId } from '../../src/control/bots/levels';
import { cloneState, copyState } from '../../src/model/copy';
import { createMatch } from '../../src/model/match';
import type { ArenaId, BodyId, ModeId } from '../../src/model/setup';
import { TICKS_PER_SECOND } from '../../src/model/state';
import { bot } from './duels';

const CARS = 8;
const MATCHES = 3;
const COPIES = 500_000;
const MICROSECONDS = 1e6;

function playOne(level: LevelId, arena: ArenaId, mode: ModeId, seed: number): number {
  const bodies = Array<BodyId>(CARS).fill('classic');
  const drivers = bodies.map((_, carId) => bot(level)(carId, seed));
  return playMatch({ mode, arena, seed, bodies, pickups: true }, drivers).tick;
}

/** Seconds of an eight-bot match played for each second of processor time, once warmed up. */
export function timesRealTime(level: LevelId, arena: ArenaId, mode: ModeId = 'brawl'): number {
  playOne(level, arena, mode, 0);
  const start = process.cpuUsage();
  let ticks = 0;
  for (let seed = 1; seed <= MATCHES; seed++) ticks += playOne(level, arena, mode, seed);
  const { user, system } = process.cpuUsage(start);
  return ticks / TICKS_PER_SECOND / ((user + system) / MICROSECONDS);
}

/** Microseconds of processor time to copy a twelve-car match into another state, or back. */
export function copyMicroseconds(): number {
  const bodies = Array<BodyId>(12).fill('classic');
  const state = createMatch({ mode: 'brawl', arena: 'pinball', seed: 1, bodies, pickups: true });
  const copy = cloneState(state);
  const start = process.cpuUsage();
  for (let made = 0; made < COPIES; made += 2) {
    copyState(state, copy);
    copyState(copy, state);
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / COPIES;
}
