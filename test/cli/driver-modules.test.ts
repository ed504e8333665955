import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { loadDriverModule } from '../../src/cli/simulate/driver-module';
import { builtInDriver } from '../../src/cli/simulate/drivers';
import { readOptions, type Options } from '../../src/cli/simulate/options';
import { playSeries } from '../../src/cli/simulate/series';
import { playSupervised } from '../../src/cli/simulate/supervisor';
import { driving, scratchModules } from './scratch-modules';

const ROOT = join(import.meta.dirname, '../..');

const optionsOf = (drivers: string, ...flags: string[]) =>
  readOptions(['--matches', '2', '--length', '2', '--drivers', drivers, ...flags]) as Options;

/** In this process, which is quicker than starting one. */
async function play(drivers: string, ...flags: string[]) {
  const options = optionsOf(drivers, ...flags);
  const seats = options.drivers.map(
    (name) => builtInDriver(name) ?? loadDriverModule(name, () => {}),
  );
  return playSeries(options, await Promise.all(seats), () => {});
}

const refusal = (run: Promise<unknown>) =>
  run.then(
    () => 'no refusal',
    (error) => error.message,
  );

describe('canyon-bumpers simulate, with a driver module', () => {
  const modules = scratchModules();

  it("plays the manual's example driver, which beats an easy bot", async () => {
    const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/bots.md'), 'utf8'));
    const { drivers } = await play(`${modules.write(example)},easy`, '--matches', '3');
    expect(drivers[0].wins).to.be.above(drivers[1].wins);
  });

  it('starts a module once a match, and shows it the whole match on every tick', async () => {
    const path = modules.write(`export const seen = [];
      export default (carId) => {
        const match = { carId, ticks: 0 };
        seen.push(match);
        return (state) => (match.ticks++, match.state = state, { throttle: 0, steer: 0, boost: false });
      };`);
    const { ticks } = await play(`hard,${path}`, '--arena', 'pinball');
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

  it('lets a module clone the state and change its clone', async () => {
    const path = modules.write(driving('structuredClone(state).cars[0].x = 1'));
    expect((await play(`${path},hard`, '--matches', '1')).drivers[1].wins).to.equal(1);
  });

  it('names a sloppy CommonJS module that writes to the state', async () => {
    const source = 'module.exports = (id) => (s) => (s.cars[id].mass++, { throttle: 0, steer: 0 })';
    const path = modules.write(source, 'cjs');
    expect(await refusal(play(`idle,${path}`))).to.equal(
      `Driver ${path} failed at tick 0 of the match with seed 1: it changed state.cars[1].mass, which is read only.`,
    );
  });

  for (const [fault, source, message] of [
    [
      'writes to the state',
      driving('state.cars[0].score = 9'),
      /changed state.cars\[0\].score, which is read only/,
    ],
    ['adds to the state', driving('state.arena.mine = undefined'), /changed state.arena.mine,/],
    ['deletes from the state', driving('delete state.tick'), /changed state.tick,/],
    ['reorders the cars', driving('state.cars.reverse()'), /changed state.cars\[0\]/],
    ['drops a car', driving('state.cars.pop()'), /changed state.cars\[1\],/],
    ['hides a write', driving('try { state.tick = 7 } catch {}'), /changed state.tick,/],
    ['throws', driving('throw new Error("oops")'), /at tick 0 of the match with seed 1: oops/],
    ['throws no Error', driving('throw null'), /seed 1: null/],
    ['returns nothing', driving('return'), /returned undefined, not \{ throttle, steer, boost \}/],
    ['returns NaN', driving('return { throttle: 1, steer: NaN }'), /steer must be .* was NaN/],
    ['returns text', driving('return { throttle: "1", steer: 0 }'), /throttle must be .* was '1'/],
    ['boosts with a word', driving('return { throttle: 1, steer: 0, boost: "no" }'), /boost must/],
    ['answers late', driving('return Promise.reject(1)'), /returned a promise/],
    ['leaves out a function', 'export default () => ({})', /to start .* not a function/],
    ['has no default export', 'export const x = 1', /to load: its default export/],
    ['does not parse', 'export default (', /failed to load/],
  ]) {
    it(`names a module that ${fault}, and the cause`, async () => {
      const path = modules.write(source);
      expect(await refusal(play(`${path},idle`)))
        .to.include(path)
        .and.match(message);
    });
  }

  describe('in a process of its own', () => {
    const script = join(ROOT, 'src/cli/driver-process.ts');
    const supervised = (drivers: string) =>
      playSupervised(optionsOf(drivers), () => {}, { script });

    it('gives the same report, whatever timer the module leaves', async () => {
      const [plain, timed] = ['', 'setInterval(() => {}, 50);'].map((start) =>
        modules.write(start + driving('')),
      );
      const { hash, ticks } = await play(`${plain},hard`);
      expect(await supervised(`${timed},hard`)).to.include({ hash, ticks });
    });

    it('names the module, the seed and the tick at which it exits', async () => {
      const path = modules.write(driving('if (state.tick === 123) process.exit(0)'));
      expect(await refusal(supervised(`${modules.write(driving(''))},${path}`))).to.equal(
        `Driver ${path} failed at tick 123 of the match with seed 1: it ended the process (exit code 0).`,
      );
    });
  });
});
