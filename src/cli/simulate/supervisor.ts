import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { extname, join } from 'node:path';
import { TICKS_PER_SECOND } from '../../model/state';
import { driverFault } from './driver-module';
import { builtInDriver } from './drivers';
import { Logbook, type DriverTurn } from './logbook';
import type { Options } from './options';
import type { Report } from './report';

/** For a module to load, to start a match, or to get through one second of play. */
const LIMIT_SECONDS = 8;
const LOOK_MILLISECONDS = 100;
/** A longer gap between two looks is Ctrl+Z or a sleeping computer, and no fault of a driver. */
const LONGEST_GAP_MILLISECONDS = 1000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** It lies beside the command's own script, in the sources and in the build. */
function driverProcessScript(): string {
  const main = realpathSync(process.argv[1]);
  return join(main, `../driver-process${extname(main)}`);
}

/**
 * Plays the matches in a process of their own, and ends it if it sticks. A thread would not do:
 * one that waits in a system call cannot be ended, and keeps the whole command from exiting.
 */
export async function playSupervised(
  options: Options,
  onProgress: (played: number) => void,
  { script = driverProcessScript(), limitSeconds = LIMIT_SECONDS } = {},
): Promise<Report> {
  const logbook = Logbook.create();
  const child = spawn(process.execPath, [...process.execArgv, script, JSON.stringify(options)], {
    stdio: ['inherit', 'inherit', 'inherit', logbook.descriptor],
  });
  const untie = tieToThisProcess(child);
  const isStuck = stuckAfter(limitSeconds);
  const watch = setInterval(() => {
    const turn = logbook.readTurn();
    onProgress(turn.played);
    if (isStuck(turn)) child.kill('SIGKILL');
  }, LOOK_MILLISECONDS);

  try {
    const [code, signal] = await once(child, 'exit');
    const turn = logbook.readTurn();
    const outcome = logbook.readOutcome() ?? {
      cause: child.killed
        ? `it took over ${limitSeconds} s${turn.task === 'drive' ? ' for a second of play' : ''}.`
        : `it ended the process (${signal ?? `exit code ${code}`}).`,
    };
    if ('report' in outcome) return outcome.report;
    if ('refusal' in outcome) throw new Error(outcome.refusal);
    throw driverFault(suspects(options.drivers, turn), turn, outcome.cause);
  } finally {
    clearInterval(watch);
    untie();
    logbook.close();
  }
}

/** A timer or a promise does not say whose it is. */
function suspects(drivers: string[], { task, seat }: DriverTurn): string {
  if (task !== 'background') return drivers[seat];
  return [...new Set(drivers.filter((name) => !builtInDriver(name)))].join(' or ');
}

/** Timing a second of play, not one tick, also catches a driver that crawls. */
function stuckAfter(limitSeconds: number): (turn: DriverTurn) => boolean {
  let [lastStretch, lastLook, spent] = ['', performance.now(), 0];
  return ({ task, seat, played, tick }) => {
    const place = task === 'drive' ? Math.floor(tick / TICKS_PER_SECOND) : seat;
    const [stretch, now] = [`${task} ${played} ${place}`, performance.now()];
    const gap = Math.min(now - lastLook, LONGEST_GAP_MILLISECONDS);
    spent = stretch === lastStretch ? spent + gap : 0;
    [lastStretch, lastLook] = [stretch, now];
    return spent > limitSeconds * 1000;
  };
}

/** Until the returned function is called, whatever stops this process stops `child` first. */
function tieToThisProcess(child: ChildProcess): () => void {
  const kill = (): void => void child.kill('SIGKILL');
  const stop = (signal: NodeJS.Signals): void => {
    kill();
    untie();
    process.kill(process.pid, signal);
  };
  const untie = (): void => {
    process.off('exit', kill);
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  };
  process.on('exit', kill);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return untie;
}
