// npm run balance -- [--matches N] [--only PATTERN] [--arena A,…] [--seed N].
// It fails if a target is missed.
import { parseArgs } from 'node:util';
import { arenaNamed } from '../../src/cli/simulate/options';
import { LEVEL_IDS } from '../../src/control/bots/levels';
import { CHALLENGES } from '../../src/control/menus/cup/challenges';
import { suits } from '../../src/model/modes/list';
import { ARENA_IDS, type ArenaId } from '../../src/model/setup';
import { TICKS_PER_SECOND } from '../../src/model/state';
import { EXPERT_TARGET, grade } from './cup';
import { everyPair, randomArenas, soak, type Fixture } from './soak';
import { TARGETS, type Target } from './targets';

const SOAK_MATCHES_PER_MATCH = 5;
const MATCHES_PER_CUP_ATTEMPT = 5;
const MOST_OVERLAP = 0.05;
const MOST_STUCK_SECONDS = 3;
const TITLE_WIDTH = Math.max(...TARGETS.map(({ title }) => title.length));
const CELL_WIDTH = 8;

function printRow(title: string, cells: readonly string[]): void {
  const padded = [title.padEnd(TITLE_WIDTH), ...cells.map((cell) => cell.padStart(CELL_WIDTH))];
  console.log(`| ${padded.join(' | ')} |`);
}

function mark(text: string, met: boolean): string {
  if (!met) process.exitCode = 1;
  return met ? text : `${text} !`;
}

function printTable(targets: readonly Target[], arenas: readonly ArenaId[], matches: number): void {
  printRow(`${matches} matches each; ! marks a miss`, ['Target', ...arenas]);
  printRow('---', ['---', ...arenas.map(() => '--:')]);
  for (const { title, goal, measure, isMet, isWaivedIn } of targets) {
    const cells = arenas.map((arena) => {
      const figure = measure(arena, matches);
      return mark(figure.toFixed(1), isMet(figure) || !!isWaivedIn?.(arena));
    });
    printRow(title, [goal, ...cells]);
  }
}

function printCup(attempts: number): void {
  console.log();
  printRow(`Cup, % of ${attempts} tries: pass/3 stars`, LEVEL_IDS);
  printRow(
    '---',
    LEVEL_IDS.map(() => '--:'),
  );
  for (const challenge of CHALLENGES) {
    const grades = LEVEL_IDS.map((level) => grade(challenge, level, attempts));
    const expert = grades[LEVEL_IDS.indexOf('expert')];
    const met = expert.passed >= EXPERT_TARGET.passed && expert.perfect >= EXPERT_TARGET.perfect;
    const cells = grades.map(({ passed, perfect }) => `${passed}/${perfect}`);
    printRow(mark(challenge.id, met), cells);
  }
}

function printSoak(title: string, matches: number, fixture: Fixture, seed: number): void {
  const { ticks, deepestOverlap, longestStuckTicks, stuckIn } = soak(matches, fixture, seed);
  const overlap = mark(`${(deepestOverlap * 100).toFixed(1)} cm`, deepestOverlap < MOST_OVERLAP);
  const seconds = longestStuckTicks / TICKS_PER_SECOND;
  const stuck = mark(`${seconds} s`, seconds <= MOST_STUCK_SECONDS);
  console.log(`\n${title}: ${matches} matches ended with no NaN, in ${ticks} ticks.`);
  console.log(`Deepest overlap: ${overlap}. Longest that a bot was stuck: ${stuck} (${stuckIn}).`);
}

const { values } = parseArgs({
  options: {
    matches: { type: 'string', default: '200' },
    only: { type: 'string', default: '' },
    arena: { type: 'string' },
    seed: { type: 'string', default: '1' },
  },
});
const matches = Number(values.matches);
const arenas = values.arena?.split(',').map(arenaNamed) ?? ARENA_IDS;
const seed = Number(values.seed);
const only = new RegExp(values.only);
const targets = TARGETS.filter(({ title }) => only.test(title));
if (!Number.isInteger(matches) || matches < 1) {
  throw new Error(`--matches needs a whole number above 0, but got "${values.matches}".`);
}
if (!Number.isInteger(seed) || seed < 0) {
  throw new Error(`--seed needs a whole number, but got "${values.seed}".`);
}
if (targets.length === 0 && !['cup', 'soak', 'random arenas'].some((part) => only.test(part))) {
  throw new Error(`No row's title matches "${values.only}".`);
}
for (const kind of ['duel', 'football'] as const) {
  const decks = arenas.filter((arena) => suits(kind, arena));
  const rows = targets.filter(({ mode = 'duel' }) => decks.some((arena) => suits(mode, arena)));
  if (rows.length > 0) printTable(rows, decks, matches);
}
if (only.test('cup')) printCup(Math.ceil(matches / MATCHES_PER_CUP_ATTEMPT));
if (only.test('soak')) printSoak('Soak', matches * SOAK_MATCHES_PER_MATCH, everyPair(arenas), seed);
if (only.test('random arenas')) printSoak('Random arenas', matches, randomArenas, seed);
