import { expect } from 'chai';
import { measureSharedView } from '../view/cameras/shared-view';

const SECONDS = 60;
const MATCHES = [
  ['mode-brawl', 'arena-canyon'],
  ['mode-brawl', 'arena-islands'],
  ['mode-survival', 'arena-ice'],
  ['mode-hill', 'arena-pinball'],
  ['mode-football'],
];

const percent = (share: number) => `${(100 * share).toFixed(1)} %`;

describe('A shared screen', () => {
  for (const people of [2, 4, 8]) {
    it(`has all of ${people} players' cars in view`, async () => {
      const runs = [];
      for (const [seed, choices] of MATCHES.entries())
        runs.push(await measureSharedView(people, `seed=${seed}`, choices, SECONDS));
      const frames = runs.reduce((sum, run) => sum + run.frames, 0);
      const mean = (figure: string) =>
        runs.reduce((sum, run) => sum + run[figure] * run.frames, 0) / frames;
      console.log(
        `      ${frames} frames: in view ${percent(mean('inView'))}, uncovered ${percent(mean('uncovered'))}, from ${mean('metres').toFixed(0)} m`,
      );
      expect(mean('inView')).to.be.at.least(0.99);
      expect(mean('uncovered')).to.be.at.least(0.95);
    });
  }
});
