import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'chai';
import { ROOT } from '../browser/support';
import { driving, scratchModules } from '../cli/scratch-modules';

const GIVE_UP_MILLISECONDS = 60_000;
const STILL = driving('');
const sleep = (milliseconds: number) =>
  `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${milliseconds})`;

describe('The built canyon-bumpers simulate', () => {
  const modules = scratchModules();

  function start(path: string, ...flags: string[]) {
    const args = ['simulate', '--drivers', `hard,${path}`, '--matches=1', '--length=1', ...flags];
    return spawn(process.execPath, [join(ROOT, 'build/cli.js'), ...args], {
      timeout: GIVE_UP_MILLISECONDS,
    });
  }

  /** The outputs end only when the driver's process, which shares them, has gone too. */
  async function endOf(child: ReturnType<typeof start>) {
    const outputs = [text(child.stdout), text(child.stderr)];
    const [status, signal] = await once(child, 'exit');
    const [stdout, stderr] = await Promise.all(outputs);
    return { status, signal, stdout, stderr };
  }

  async function expectRefusal(source: string, message: RegExp) {
    const path = modules.write(source);
    const end = await endOf(start(path));
    expect(end, source).to.include({ status: 1, stdout: '' });
    expect(end.stderr, source)
      .to.match(/^canyon-bumpers: Driver .+\n$/)
      .and.include(path)
      .and.match(message);
  }

  // Together, since each must wait out the limit.
  it('stops a module that loops, blocks, crawls or never loads', async () => {
    const input = "import { readSync } from 'node:fs';";
    await Promise.all([
      expectRefusal(driving('while (state.tick === 250);'), /tick 250 .* seed 1: it took over 8 s/),
      expectRefusal(input + driving('readSync(0, Buffer.alloc(1))'), /tick 0 .* took over/),
      expectRefusal(driving(sleep(900)), /took over 8 s for a second of play/),
      expectRefusal(`export default () => ${sleep(Infinity)}`, /to start .* took over/),
      expectRefusal('await new Promise(() => setInterval(() => {}, 500))', /to load: it took over/),
      expectRefusal(
        driving(`if (!state.tick) setImmediate(() => ${sleep(Infinity)})`),
        /background: it took/,
      ),
    ]);
  });

  for (const [fault, source, message] of [
    ['awaits nothing', `await new Promise(() => {}); ${STILL}`, /to load: it waits for/],
    ['exits as it loads', 'process.exit()', /to load: it ended the process \(exit code 0\)/],
    ['exits as it drives', driving('process.exit(3)'), /tick 0 .* \(exit code 3\)/],
    ['kills itself', driving('process.kill(process.pid, "SIGKILL")'), /process \(SIGKILL\)/],
    ['throws two lines', driving('throw new Error("two\\nlines")'), /two lines/],
    ['leaves a rejection', driving('Promise.reject(new Error("late"))'), /background: late/],
    ['throws from a timer', driving('setImmediate(() => { throw "late" })'), /background: late/],
  ] as const) {
    it(`refuses a module that ${fault}`, () => expectRefusal(source, message));
  }

  for (const [habit, source] of [
    ['leaves a timer', 'setInterval(() => {}, 1000);'],
    ['sets an exit code', 'process.exitCode = 5;'],
    ['takes a while to load', 'await new Promise((done) => setTimeout(done, 1000));'],
  ]) {
    it(`reports on a module that ${habit}`, async () => {
      const end = await endOf(start(modules.write(source + STILL), '--json'));
      expect(end).to.include({ status: 0, stderr: '' });
      expect(JSON.parse(end.stdout).drivers[0].wins).to.equal(1);
    });
  }

  it('passes on all that a module prints, before the report', async () => {
    const path = modules.write(driving('console.log("x".repeat(999))'));
    const lines = (await endOf(start(path, '--json'))).stdout.trimEnd().split('\n');
    expect(JSON.parse(lines.pop()).ticks).to.equal(lines.length);
  });

  for (const [signal, body] of [
    ['SIGTERM', 'console.log("driving"); for (;;);'],
    ['SIGKILL', 'if (!state.tick) console.log("driving")'],
  ] as const) {
    it(`leaves no process behind after ${signal}`, async () => {
      const child = start(modules.write(driving(body)), '--matches=1000000');
      await once(child.stdout, 'readable');
      child.kill(signal);
      expect(await endOf(child)).to.include({ signal });
    });
  }
});
