import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const STDERR = 2;

/** Set-up talks on stderr, which leaves stdout to the command that it prepares for. */
export function say(text) {
  console.error(`canyon-bumpers: ${text}`);
}

/** Runs a program in the project's folder, and tells whether it succeeded. */
export function succeeds(program, args) {
  return spawnSync(program, args, { cwd: ROOT, stdio: ['inherit', STDERR, STDERR] }).status === 0;
}
