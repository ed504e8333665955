import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

export const [WIDTH, HEIGHT] = [640, 440];

/** An X screen and an empty home of its own, and the programs that run there. */
export class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), 'bumpers-'));
  /** Rejects, with all that the programs printed, as soon as one of them ends. */
  readonly failure = new Promise<never>((_, reject) => (this.fail = reject));
  declare private fail: (error: Error) => void;
  private readonly running: { child: ChildProcess; closed: Promise<unknown> }[] = [];
  private printed = '';
  // Nothing else is handed down, so no session bus, proxy or display of the user's is found.
  private readonly environment: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: this.home,
    TMPDIR: this.home,
    XDG_RUNTIME_DIR: this.home,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
    LIBGL_ALWAYS_SOFTWARE: '1',
  };

  async open() {
    process.on('exit', this.killAll).once('SIGINT', this.interrupt).once('SIGTERM', this.interrupt);
    const screen = ['-screen', '0', `${WIDTH}x${HEIGHT}x24`];
    const x = this.start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', ...screen]);
    const [display] = await Promise.race([once(x.stdout as Readable, 'data'), this.failure]);
    this.environment.DISPLAY = `:${String(display).trim()}`;
  }

  /** Each program leads a process group, by which its own children are ended with it. */
  start(program: string, args: string[], environment = {}) {
    const child = spawn(program, args, {
      env: { ...this.environment, ...environment },
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
    });
    for (const output of [child.stdout, child.stderr]) {
      output.on('data', (text) => (this.printed += text));
    }
    const fail = (cause) => this.fail(new Error(`${program} ended (${cause}):\n${this.printed}`));
    child.on('error', fail).on('exit', (code, signal) => fail(signal ?? code));
    this.running.unshift({ child, closed: new Promise((done) => child.on('close', done)) });
    return child;
  }

  /** A program's children share its outputs, so these close only when the last has gone. */
  async close() {
    this.failure.catch(() => {});
    for (const { child, closed } of this.running) {
      // Xvfb is let remove its socket.
      signalGroup(child, child.spawnfile === 'Xvfb' ? 'SIGTERM' : 'SIGKILL');
      await closed;
    }
    process.off('exit', this.killAll).off('SIGINT', this.interrupt).off('SIGTERM', this.interrupt);
    rmSync(this.home, { recursive: true, maxRetries: 3 });
  }

  private readonly killAll = () => {
    for (const { child } of this.running) signalGroup(child, 'SIGKILL');
  };

  private readonly interrupt = () => process.exit(1);
}

function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals) {
  try {
    if (pid) process.kill(-pid, signal);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}
