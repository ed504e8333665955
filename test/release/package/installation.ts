import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs a program that must succeed, and returns what it printed. */
export function mustRun(cwd: string, program: string, args: string[]) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error ?? stderr}`);
  return stdout;
}

/** Somebody else's empty project, far from ours, in which to install the game. */
export class Installation {
  readonly scratch = mkdtempSync(join(tmpdir(), 'bumpers-'));
  readonly project = join(this.scratch, 'their project');
  private readonly command = join(this.project, 'node_modules/.bin/canyon-bumpers');
  private readonly stops: (() => void)[] = [];

  install(source: string, ...flags: string[]) {
    mkdirSync(this.project);
    writeFileSync(join(this.project, 'package.json'), '{ "private": true }');
    mustRun(this.project, 'npm', ['install', '--no-audit', '--no-fund', ...flags, source]);
  }

  run(...args: string[]) {
    return spawnSync(this.command, args, { cwd: this.project, encoding: 'utf8' });
  }

  /** Starts the server on any free port, and returns what it printed and its local address. */
  async serve(...args: string[]) {
    const server = spawn(this.command, ['--port', '0', ...args], { cwd: this.project });
    this.stops.push(() => server.kill());
    const [chunk] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    const printed = String(chunk);
    const port = /http:\/\/localhost:(\d+)/.exec(printed)?.[1];
    if (!port) throw new Error(`The server printed no address: ${printed}`);
    return { printed, port, url: `http://127.0.0.1:${port}/` };
  }

  remove() {
    this.stops.forEach((stop) => stop());
    rmSync(this.scratch, { recursive: true });
  }
}
