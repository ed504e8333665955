import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'chai';
import { simulate } from '../../src/cli/simulate';
import { createProgressBar } from '../../src/cli/simulate/report';

const ROOT = join(import.meta.dirname, '../..');

async function printed(...args: string[]) {
  const { log } = console;
  const lines: string[] = [];
  console.log = (line) => lines.push(line);
  try {
    await simulate(['--matches', '2', '--length', '2', ...args]);
  } finally {
    console.log = log;
  }
  return lines.join('\n');
}

const report = async (...args: string[]) => JSON.parse(await printed('--json', ...args));
const refusal = (...args: string[]) =>
  printed(...args).then(
    () => 'no refusal',
    (error) => error.message,
  );

describe('canyon-bumpers simulate', () => {
  let folder: string;
  let modules = 0;
  before(() => (folder = mkdtempSync(join(tmpdir(), 'drivers-'))));
  after(() => rmSync(folder, { recursive: true }));

  function moduleOf(source: string) {
    const path = join(folder, `driver ${++modules}.mjs`);
    writeFileSync(path, source);
    return path;
  }

  it('reports as JSON, with the drivers in the order given', async () => {
    const result = await report('--drivers', 'idle,hard:flanker', '--cars', 'dart,beetle');
    expect(result).to.have.all.keys('matches', 'ticks', 'hash', 'drivers');
    expect(result.matches).to.equal(2);
    expect(result.drivers).to.deep.equal([
      { name: 'idle', wins: 0, knockouts: 0, falls: 4, ownFalls: 0 },
      { name: 'hard:flanker', wins: 2, knockouts: 4, falls: 0, ownFalls: 0 },
    ]);
  });

  it('gives the same hash for the same flags, and another if any differs', async () => {
    const changes = [
      '--seed=1',
      '--seed=2',
      '--matches=3',
      '--arena=ice',
      '--mode=survival',
      '--cars=dart',
      '--no-pickups',
    ];
    const hashes = [];
    for (const flag of [...changes, changes[0]]) {
      hashes.push((await report('--drivers', 'easy,chaser', flag)).hash);
    }
    expect(new Set(hashes).size).to.equal(changes.length);
    expect(hashes.at(-1)).to.equal(hashes[0]);
  });

  it('prints a table whose columns line up', async () => {
    const lines = (await printed('--drivers', 'idle,hard')).split('\n');
    expect(lines.slice(0, 5)).to.deep.equal([
      '2 matches of duel on canyon, from seed 1',
      '',
      'Driver  Car      Wins  Share  Knock-outs  Falls  Own falls',
      'idle    classic     0    0 %           0      4          0',
      'hard    classic     2  100 %           4      0          0',
    ]);
  });

  it('shows a progress bar only on a terminal, once a run is slow, and wipes it', () => {
    const drawn = (isTTY: boolean, milliseconds: number) => {
      let [text, now] = ['', 0];
      const bar = createProgressBar({ isTTY, write: (more) => (text += more) }, 10, () => now);
      now = milliseconds;
      bar.show(5);
      bar.clear();
      return text.split('\r\x1b[K');
    };
    expect(drawn(true, 900)).to.deep.equal([
      '',
      `[${'#'.repeat(15)}${'.'.repeat(15)}] 5 of 10`,
      '',
    ]);
    expect([drawn(true, 50), drawn(false, 900)]).to.deep.equal([[''], ['']]);
  });

  it("plays the manual's example driver, which beats an easy bot", async () => {
    const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/bots.md'), 'utf8'));
    const { drivers } = await report('--drivers', `${moduleOf(example)},easy`, '--matches', '3');
    expect(drivers[0].wins).to.be.above(drivers[1].wins);
  });

  it('starts a module once a match, and shows it the whole match on every tick', async () => {
    const path = moduleOf(`export const seen = [];
      export default (carId) => {
        const match = { carId, ticks: 0 };
        seen.push(match);
        return (state) => (match.ticks++, match.state = state, { throttle: 0, steer: 0, boost: false });
      };`);
    const { ticks } = await report('--drivers', `hard,${path}`, '--arena', 'pinball');
    const { seen } = await import(path);
    expect(seen.map(({ carId }) => carId)).to.deep.equal([1, 1]);
    expect(seen[0].ticks + seen[1].ticks).to.equal(ticks);
    const { state } = seen[0];
    expect(state).to.include.keys('tick', 'arena', 'cars', 'obstacles', 'pickups');
    expect(state.cars[1]).to.include.keys(
      'id',
      'x',
      'y',
      'z',
      'heading',
      'vx',
      'vz',
      'phase',
      'score',
      'cooldownTicks',
      'grip',
    );
  });

  const driving = (body: string) => `export default () => (state) => { ${body} };`;
  for (const [fault, source, message] of [
    ['writes to the state', driving('state.cars[0].score = 9'), /read only property 'score'/],
    ['throws', driving('throw new Error("oops")'), /at tick 0 of the match with seed 1: oops/],
    ['throws no Error', driving('throw null'), /seed 1: null/],
    ['returns nothing', driving(''), /returned undefined, not \{ throttle, steer, boost \}/],
    ['returns NaN', driving('return { throttle: 1, steer: NaN }'), /steer must be .* was NaN/],
    ['returns text', driving('return { throttle: "1", steer: 0 }'), /throttle must be .* was '1'/],
    ['boosts with a word', driving('return { throttle: 1, steer: 0, boost: "no" }'), /boost must/],
    ['answers late', driving('return Promise.reject(1)'), /returned a promise/],
    ['leaves out a function', 'export default () => ({})', /to start .* not a function/],
    ['has no default export', 'export const x = 1', /to load: its default export/],
    ['does not parse', 'export default (', /failed to load/],
  ]) {
    it(`names a module that ${fault}, and the cause`, async () => {
      const path = moduleOf(source);
      expect(await refusal('--drivers', `${path},idle`))
        .to.include(path)
        .and.match(message);
    });
  }

  for (const [flag, message] of [
    ['--mode=race', 'no mode "race". Choose from duel, brawl, survival'],
    ['--arena=moon', 'no arena "moon"'],
    ['--cars=tank', 'no car "tank"'],
    ['--cars=dart,dart,dart', '3 cars for 2 drivers'],
    ['--drivers=easy', 'needs 2 to 12 drivers'],
    [`--drivers=${Array(13).fill('idle')}`, 'but got 13'],
    ['--drivers=easy,exprt', 'no driver or file "exprt"'],
    ['--drivers=easy,', 'no driver or file ""'],
    ['--drivers=easy,hard:shy', 'no temperament "shy"'],
    ['--matches=0', '--matches needs a whole number'],
    ['--seed=1.5', '--seed needs a whole number'],
    ['--fast', "Unknown option '--fast'"],
  ]) {
    it(`refuses ${flag}`, async () => expect(await refusal(flag)).to.include(message));
  }

  it('refuses in one line on stderr, with a failing exit and nothing on stdout', () => {
    const path = moduleOf(driving('throw new Error("two\\nlines")'));
    const args = ['--import', 'tsx', 'src/cli/main.ts', 'simulate', '--drivers', `${path},idle`];
    const result = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
    expect(result).to.include({ status: 1, stdout: '' });
    expect(result.stderr).to.match(/^canyon-bumpers: Driver .* two lines\n$/);
  });
});
