import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { PATHS_FILE, RECORDED_MATCHES, tracePaths } from '../../tools/balance/paths';

const recorded = JSON.parse(readFileSync(PATHS_FILE, 'utf8'));

describe('play, against its record', () => {
  for (let seed = 1; seed <= RECORDED_MATCHES; seed++) {
    it(`is the same in match ${seed}: ${recorded[seed - 1].title}`, () => {
      expect(tracePaths(seed)).to.deep.equal(recorded[seed - 1]);
    });
  }
});
