import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { PATHS_FILE, tracePaths } from '../../../tools/balance/paths';

const recorded = JSON.parse(readFileSync(PATHS_FILE, 'utf8'));
/** Short matches that between them have every mode, arena, car and level. The release checks all. */
const SEEDS = [1, 3, 22, 45, 89, 48];

describe('play, against a few matches of its record', () => {
  for (const seed of SEEDS) {
    it(`is the same in match ${seed}: ${recorded[seed - 1].title}`, () => {
      expect(tracePaths(seed)).to.deep.equal(recorded[seed - 1]);
    });
  }
});
