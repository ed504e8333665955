import type { ModeId } from '../../model/setup';
import { TICKS_PER_SECOND } from '../../model/state';
import type { Options } from './options';

interface Tally {
  name: string;
  wins: number;
  knockouts: number;
  falls: number;
  ownFalls: number;
  /** In football, the goals that it scored; otherwise its score. */
  points: number;
  ownGoals: number;
}

/** What `--json` prints. */
export interface Report {
  matches: number;
  ticks: number;
  /** Covers every match's final state. */
  hash: string;
  drivers: Tally[];
}

export interface ProgressBar {
  show(done: number): void;
  clear(): void;
}

const BAR_WIDTH = 30;
/** Also how long a run must last before it shows a bar at all. */
const REDRAW_MILLISECONDS = 250;
const CLEAR_LINE = '\r\x1b[K';
const TEXT_COLUMNS = 2;
/** The table's further columns, in modes that knock-outs do not decide. */
const SCORING: Partial<Record<ModeId, Record<string, keyof Tally>>> = {
  football: { Goals: 'points', 'Own goals': 'ownGoals' },
  hill: { Points: 'points' },
};

export function formatReport({ setup }: Options, report: Report): string {
  const { matches, ticks, hash } = report;
  const scoring = SCORING[setup.mode] ?? {};
  const rows = [
    ['Driver', 'Car', 'Wins', 'Share', 'Knock-outs', 'Falls', 'Own falls', ...Object.keys(scoring)],
    ...report.drivers.map(({ name, wins, knockouts, falls, ownFalls }, id) => {
      const share = `${Math.round((100 * wins) / matches)} %`;
      const scores = Object.values(scoring).map((figure) => report.drivers[id][figure]);
      return [name, setup.bodies[id], wins, share, knockouts, falls, ownFalls, ...scores].map(
        String,
      );
    }),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column < TEXT_COLUMNS ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  const count = matches === 1 ? '1 match' : `${matches} matches`;
  const seconds = Math.round(ticks / matches / TICKS_PER_SECOND);
  return [
    `${count} of ${setup.mode} on ${setup.arena}, from seed ${setup.seed}`,
    '',
    ...rows.map((row) => row.map(pad).join('  ')),
    '',
    `${seconds} s a match, ${ticks} ticks in all, hash ${hash}`,
  ].join('\n');
}

/** Draws only on a terminal, so that pipes and logs stay clean. */
export function createProgressBar(
  stream: { isTTY?: boolean; write(text: string): unknown },
  total: number,
  now: () => number = Date.now,
): ProgressBar {
  let drawnAt = now();
  let visible = false;
  return {
    show(done) {
      if (!stream.isTTY || now() - drawnAt < REDRAW_MILLISECONDS) return;
      const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '.');
      stream.write(`${CLEAR_LINE}[${bar}] ${done} of ${total}`);
      drawnAt = now();
      visible = true;
    },
    clear() {
      if (visible) stream.write(CLEAR_LINE);
    },
  };
}
