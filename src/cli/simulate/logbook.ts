import { randomUUID } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Moment } from './driver-module';
import type { Report } from './report';

/** Where the driver process finds the logbook: after stdin, stdout and stderr. */
export const LOGBOOK_DESCRIPTOR = 3;
const TASKS: Moment['task'][] = ['load', 'start', 'drive', 'background'];

export interface DriverTurn extends Moment {
  seat: number;
  played: number;
}

/** A `refusal` is a whole message. A `cause` still needs its culprit, which the last turn names. */
export type SeriesOutcome = { report: Report } | { refusal: string } | { cause: string };

/**
 * A file in which the driver process notes the latest turn, and at last the outcome. Unlike a
 * message, a note is cheap enough for every tick, and can be read after a hang or a crash.
 */
export class Logbook {
  private readonly numbers = new Uint32Array(5);

  constructor(readonly descriptor: number) {}

  /** The file has no name, so nothing is left behind however the run ends. */
  static create(): Logbook {
    const path = join(tmpdir(), `canyon-bumpers-${randomUUID()}`);
    const descriptor = openSync(path, 'wx+');
    unlinkSync(path);
    return new Logbook(descriptor);
  }

  writeTurn({ task, seed, tick }: Moment, seat: number, played: number): void {
    this.numbers.set([TASKS.indexOf(task), seed, tick, seat, played]);
    writeSync(this.descriptor, this.numbers, 0, this.numbers.byteLength, 0);
  }

  readTurn(): DriverTurn {
    readSync(this.descriptor, this.numbers, 0, this.numbers.byteLength, 0);
    const [task, seed, tick, seat, played] = this.numbers;
    return { task: TASKS[task], seed, tick, seat, played };
  }

  writeOutcome(outcome: SeriesOutcome): void {
    writeSync(this.descriptor, JSON.stringify(outcome), this.numbers.byteLength);
  }

  readOutcome(): SeriesOutcome | undefined {
    const start = this.numbers.byteLength;
    const bytes = Buffer.alloc(Math.max(0, fstatSync(this.descriptor).size - start));
    if (bytes.length === 0) return undefined;
    readSync(this.descriptor, bytes, 0, bytes.length, start);
    return JSON.parse(String(bytes));
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
