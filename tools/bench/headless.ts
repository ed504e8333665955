import type { LevelId } from '../../src/control/bots/levels';
import { idleCommand } from '../../src/model/command';
import { createMatch, step } from '../../src/model/match';
import { MODES, suits } from '../../src/model/modes/list';
import { ARENA_IDS, MODE_IDS, type BodyId } from '../../src/model/setup';
import { TICKS_PER_SECOND } from '../../src/model/state';
import { bot } from '../balance/duels';
import type { Fixture } from './pages';

const CARS = 8;
/** Of each mode in each arena. The experts' are the dearer to play. */
const SECONDS: Partial<Record<LevelId, number>> = { expert: 30, normal: 90 };

export const EVERY_MATCH: Fixture[] = MODE_IDS.flatMap((mode) =>
  ARENA_IDS.filter((arena) => suits(mode, arena)).map((arena) => {
    return { mode, arena, cars: (MODES[mode].rivals ?? CARS - 1) + 1 };
  }),
);

/** Seconds played, from the start of a match, for each second of processor time. */
export function speedOf(level: LevelId, { mode, arena, cars }: Fixture): number {
  const bodies = Array<BodyId>(cars).fill('classic');
  const state = createMatch({ mode, arena, seed: 1, bodies, pickups: true });
  const drivers = bodies.map((_, carId) => bot(level)(carId, 1));
  const commands = drivers.map(idleCommand);
  const lastTick = (SECONDS[level] ?? 0) * TICKS_PER_SECOND;
  const start = process.cpuUsage();
  let ticks = 0;
  while (state.stage !== 'finished' && ticks < lastTick) {
    for (let car = 0; car < cars; car++) commands[car] = drivers[car](state);
    step(state, commands);
    if (state.stage === 'playing') ticks++;
  }
  const { user, system } = process.cpuUsage(start);
  return ticks / TICKS_PER_SECOND / ((user + system) / 1e6);
}
