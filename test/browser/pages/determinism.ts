import { playMatch } from '../../../src/control/bots/headless-match';
import { LEVEL_IDS } from '../../../src/control/bots/levels';
import { prepareMatch } from '../../../src/control/session/plan';
import { hashState } from '../../../src/model/hash';
import { ARENA_IDS, BODY_IDS, MODE_IDS } from '../../../src/model/setup';
import { bot } from '../../../tools/balance/duels';

const LENGTHS = { duel: 1, brawl: 10, survival: 1 };

/** The final hashes of matches that go through every mode, arena, level and car. */
export function playMatches(count: number) {
  return Array.from({ length: count }, (_, seed) => {
    const inTurn = (ids) => ids[seed % ids.length];
    const mode = inTurn(MODE_IDS);
    const { setup, rivals } = prepareMatch({
      mode,
      arena: inTurn(ARENA_IDS),
      difficulty: inTurn(LEVEL_IDS),
      body: inTurn(BODY_IDS),
      bots: mode === 'duel' ? 1 : 1 + Math.floor((seed % 7) / 2),
      length: LENGTHS[mode],
      pickups: true,
      seed,
    });
    const drivers = [bot('normal')(0, seed), ...rivals.map(({ driver }) => driver)];
    return hashState(playMatch(setup, drivers));
  });
}

if (typeof window !== 'undefined') Object.assign(window, { playMatches });
