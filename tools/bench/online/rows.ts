import { monitorEventLoopDelay } from 'node:perf_hooks';
import { ARENA_IDS } from '../../../src/model/setup';
import { BUDGETS, ONLINE_BUDGETS as LIMITS, ONLINE_COUNTS as COUNTS } from '../budgets';
import { atLeast, atMost, type Row } from '../row';
import { watchBrawl, type Brawl } from './brawls';
import { kilobytesForRooms } from './download';
import { heapAfterRooms, loadWith } from './load';
import { measurePad } from './pads';
import { answerTimes } from './presses';
import { rejoinings } from './rejoining';
import { playRoughMatches } from './rough-matches';
import { withServer } from './server';

const JITTER_MS = 20;
const USUAL_DELAY = { pingMs: 100, jitterMs: JITTER_MS };
/** Enough for the JavaScript compiler to have settled. */
const WARM_UP_ROOMS = 200;

function percentile(percent: number, values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor((percent / 100) * (values.length - 1))];
}

const presses = withServer(async function* ({ port }) {
  for (const [pingMs, limit] of LIMITS.answerMsByPing) {
    const times = await answerTimes({ port, delay: { pingMs, jitterMs: JITTER_MS } });
    const note = `the slowest of ${times.length}; median ${percentile(50, times).toFixed(0)}`;
    yield atMost(limit, `ms to answer a press, ping ${pingMs}`, Math.max(...times), note);
  }
});

function* correctionRows(who: string, brawls: Brawl[], note: string): Generator<Row> {
  const centimetres = (jumps: number[]): number => 100 * percentile(99, jumps);
  const own = centimetres(brawls.flatMap(({ ownJumps }) => ownJumps));
  const others = centimetres(brawls.flatMap(({ otherJumps }) => otherJumps));
  yield atMost(LIMITS.ownJumpCentimetres, `cm of correction, own car, ${who}`, own, note);
  yield atMost(LIMITS.otherJumpCentimetres, `cm of correction, others, ${who}`, others);
}

const corrections = withServer(async function* ({ port }) {
  const entry = { port, delay: USUAL_DELAY };
  const hitches = monitorEventLoopDelay({ resolution: 1 });
  hitches.enable();
  const [full, ...lone] = await Promise.all([
    watchBrawl(12, entry),
    ...ARENA_IDS.map((arena) => watchBrawl(1, { ...entry, choice: { arena } })),
  ]);
  hitches.disable();
  // A busy machine holds up the clients and the proxy, which is jitter on top of the line's.
  const noise = `timers up to ${(hitches.percentile(99) / 1e6).toFixed(0)} ms late, 99 times in 100`;
  yield* correctionRows('12 people', [full], noise);
  yield* correctionRows('11 bots', lone, noise);
  const traffic = [full, ...lone].flatMap((brawl) => brawl.traffic);
  const { up, down } = traffic.reduce((one, other) => (other.down > one.down ? other : one));
  const note = `${down.toFixed(2)} down and ${up.toFixed(2)} up`;
  yield atMost(LIMITS.kilobytesPerSecond, 'KB a second for a client', up + down, note);
});

const rejoin = withServer(async function* ({ port }) {
  const found = await rejoinings({ port, delay: USUAL_DELAY });
  const { ms, outage, outageMs } = found.reduce((one, other) => (other.ms > one.ms ? other : one));
  const note = `the slowest of ${found.length}, after ${outageMs} ms of ${outage}`;
  yield atMost(LIMITS.rejoinMs, 'ms to rejoin once the link is back', ms, note);
});

const desyncs = withServer(async function* ({ port }) {
  const tally = await playRoughMatches(COUNTS.matches, { port, delay: USUAL_DELAY });
  yield atMost(0, `desyncs in ${tally.matches} rough matches`, tally.desyncs);
  yield atMost(0, "endings that were not the server's", tally.wrongEndings, `of ${tally.endings}`);
  yield atMost(0, 'knock-outs shown and taken back', tally.falseFalls, `of ${tally.shownFalls}`);
});

async function* download(): AsyncGenerator<Row> {
  yield atMost(LIMITS.extraKilobytes, 'KB more to enter a room', await kilobytesForRooms());
}

async function* pads(): AsyncGenerator<Row> {
  const { kilobytes, times } = await measurePad();
  yield atMost(LIMITS.padKilobytes, 'KB for a pad, in all', kilobytes);
  const [median, slowest] = [50, 100].map((percent) => percentile(percent, times).toFixed(0));
  const note = `19 times in 20, of ${times.length}; median ${median}, slowest ${slowest}`;
  yield atMost(
    LIMITS.padAnswerMs,
    "ms from a pad's touch to the picture",
    percentile(95, times),
    note,
  );
}

const load = withServer(
  async function* (server) {
    const found = await loadWith(COUNTS.roomsOnACore, server);
    const { lagsMs, serverLagMs, serverCores, clientCores } = found;
    const punctual = lagsMs.filter((ms) => ms <= LIMITS.lagMs).length;
    const note = `at worst ${serverLagMs.toFixed(0)} ms late, and ${Math.max(...lagsMs).toFixed(0)} on arrival`;
    yield atLeast(COUNTS.roomsOnACore, 'rooms of eight that kept time', punctual, note);
    const clients = `the clients took ${(100 * clientCores).toFixed(0)}`;
    yield atMost(100, '% of a core that they took', 100 * serverCores, clients);
  },
  { onOneCore: true },
);

const churn = withServer(async function* (server) {
  const before = await heapAfterRooms(WARM_UP_ROOMS, server);
  const codeBefore = await server.ask('codeBytes');
  const after = await heapAfterRooms(COUNTS.roomsOpened, server);
  const codeGrowth = (await server.ask('codeBytes')) - codeBefore;
  const name = `% growth in heap KB, less compiled code, over ${COUNTS.roomsOpened} rooms`;
  const [from, to, code] = [before, after, codeGrowth].map((bytes) => Math.round(bytes / 1000));
  const note = `${from} to ${to}; compiled code grew by ${code}`;
  yield atMost(
    BUDGETS.growthPercent,
    name,
    (100 * (after - before - codeGrowth)) / (before - codeBefore),
    note,
  );
});

/** What a player meets. */
export const ONLINE_PARTS = { presses, corrections, rejoin, desyncs, download, pads };
/** What a host meets. */
export const ROOMS_PARTS = { load, churn };
