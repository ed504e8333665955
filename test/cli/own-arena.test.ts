import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { builtInDriver } from '../../src/cli/simulate/drivers';
import { readOptions, type Options } from '../../src/cli/simulate/options';
import { playSeries } from '../../src/cli/simulate/series';
import { playSupervised } from '../../src/cli/simulate/supervisor';
import { driving, scratchModules } from './scratch-modules';

const ROOT = join(import.meta.dirname, '../..');
const [, example] = /```json\n(.*?)```/s.exec(
  readFileSync(join(ROOT, 'docs/extending.md'), 'utf8'),
);

const optionsOf = (arena: string, ...flags: string[]) =>
  readOptions(['--matches', '1', '--length', '2', '--arena', arena, ...flags]) as Options;

describe('canyon-bumpers simulate --arena FILE.json', () => {
  const files = scratchModules();

  it("plays the manual's arena, which takes 20 lines at most", () => {
    expect(example.trim().split('\n').length).to.be.at.most(20);
    const options = optionsOf(files.write(example, 'json'), '--drivers', 'hard,idle');
    const { drivers } = playSeries(options, options.drivers.map(builtInDriver), () => {});
    expect(drivers[0]).to.include({ wins: 1, knockouts: 2, falls: 0 });
  });

  it('lets a module, in its own process, ask how far a point is from that edge', async () => {
    const arena = { ...JSON.parse(example), outline: [{ hexagon: 16 }], rails: [] };
    arena.holes = [{ hexagon: 2, at: [12, 0] }];
    const check = `const { edgeDistance, safeDistance, arena } = state;
      const wrong = edgeDistance(12, 0) > -1 || safeDistance(12, 0) > -1 || arena.holeRadius !== 0;
      if (wrong || (state.tick === 0 && edgeDistance(0, -8) < 5)) throw new Error('wrong')`;
    const drivers = `hard,${files.write(driving(check))}`;
    const options = optionsOf(files.write(JSON.stringify(arena), 'json'), '--drivers', drivers);
    const script = join(ROOT, 'src/cli/driver-process.ts');
    expect(
      (await playSupervised(options, () => {}, { script, limitSeconds: 60 })).matches,
    ).to.equal(1);
  });

  it('takes a file with goals for a pitch', () => {
    const pitch = join(ROOT, 'src/model/arena-files/pitch.json');
    expect(optionsOf(pitch).setup).to.include({ mode: 'football', arena: 'pitch.json' });
    expect(() => optionsOf(pitch, '--mode', 'duel')).to.throw('cannot be played on pitch.json');
  });

  it('refuses a file that is missing, huge or wrong, by its path', () => {
    expect(() => optionsOf('nowhere.json')).to.throw('There is no arena file "nowhere.json".');
    expect(() => optionsOf(files.write(' '.repeat(200_000), 'json'))).to.throw('is over 100 KB');
    const path = files.write('{}', 'json');
    expect(() => optionsOf(path)).to.throw(`${path}: name is missing.`);
  });
});
