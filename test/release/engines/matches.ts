// Bundled, and run by each engine's shell. Prints one line a match.
import { createBot } from '../../../src/control/bots/bot';
import { playMatch } from '../../../src/control/bots/headless-match';
import { LEVEL_IDS } from '../../../src/control/bots/levels';
import { hashState } from '../../../src/model/hash';
import { arenaSuiting } from '../../../src/model/modes/list';
import { ARENA_IDS, BODY_IDS, MODE_IDS } from '../../../src/model/setup';
import { SHORT_LENGTHS } from '../../../tools/balance/short-lengths';

const inTurn = (ids, turn) => ids[turn % ids.length];

// The lists' lengths share no factor, so every mode meets every arena and level.
for (let seed = 0; seed < MATCH_COUNT; seed++) {
  const mode = inTurn(MODE_IDS, seed);
  const arena = arenaSuiting(mode, inTurn(ARENA_IDS, seed));
  const cars = mode === 'duel' ? 2 : 2 + Math.floor((seed % 7) / 2);
  const bodies = Array.from({ length: cars }, (_, car) => inTurn(BODY_IDS, (seed >> 2) + car));
  const drivers = bodies.map((_, carId) =>
    createBot({ carId, level: inTurn(LEVEL_IDS, seed + carId), seed }),
  );
  const end = playMatch(
    { mode, arena, seed, bodies, pickups: true, length: Math.ceil(SHORT_LENGTHS[mode] / 4) },
    drivers,
  );
  printLine(`seed ${seed}, ${mode} on ${arena}, ${end.tick} ticks: ${hashState(end)}`);
}
