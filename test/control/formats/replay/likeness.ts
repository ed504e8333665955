import { expect } from 'chai';
import { createPicture } from '../../../../src/control/session/picture';
import { pictureAt } from '../../../../src/control/formats/replay/picture-at';
import type { Replay } from '../../../../src/control/formats/replay/replay';

/** Half of each field's step in a replay; places and sizes have the finest. */
const TOLERANCES = { vx: 0.05, vz: 0.05, steer: 0.025, charge: 0.01, spin: 0.005, strength: 0.005 };

export function shownAt(replay: Replay, seconds: number) {
  const picture = createPicture();
  pictureAt(replay, seconds, picture);
  return picture;
}

/** Everything in `expected` is in `actual`, with numbers as near as a replay stores them. */
export function expectLike(actual, expected, tolerance = 0.0025, path = '') {
  if (Array.isArray(expected)) expect(actual, path).to.have.length(expected.length);
  for (const [key, value] of Object.entries(expected)) {
    const where = `${path}.${key}`;
    if (typeof value === 'object') {
      expectLike(actual[key], value, tolerance, where);
    } else if (typeof value === 'number') {
      const miss = actual[key] - value;
      const error = key === 'heading' ? Math.atan2(Math.sin(miss), Math.cos(miss)) : miss;
      if (!(Math.abs(error) <= (TOLERANCES[key] ?? tolerance) + 1e-6)) {
        expect.fail(`${where} is ${actual[key]}, not ${value}`);
      }
    } else if (actual[key] !== value) {
      expect.fail(`${where} is ${actual[key]}, not ${value}`);
    }
  }
}
