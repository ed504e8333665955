import { setTimeout as sleep } from 'node:timers/promises';
import { hashState } from '../../../src/model/hash';
import { createRandom, randomBetween, type Random } from '../../../src/model/random';
import { ARENA_IDS } from '../../../src/model/setup';
import { certainFalls, isAmong, shownFalls } from './falls';
import { disband, gather, Player, type Entry } from './player';
import { together, until } from './waiting';

const ROOMS_AT_ONCE = 20;
const MATCH_SECONDS = 6;
const STALL_MS = 500;
const DROP_MS = 400;
/** Each mishap comes at some time in this much of the play. */
const MISHAPS_WITHIN_MS = 4000;
const POLL_MS = 50;

export interface Tally {
  matches: number;
  desyncs: number;
  endings: number;
  wrongEndings: number;
  shownFalls: number;
  falseFalls: number;
}

async function sooner<T>(random: Random, mishap: () => T): Promise<T> {
  await sleep(randomBetween(random, 0, MISHAPS_WITHIN_MS));
  return mishap();
}

async function drop({ proxy }: Player): Promise<void> {
  proxy.cut('reset');
  await sleep(DROP_MS);
  proxy.mend();
}

/** Someone who comes to watch after the end has played no tick, and has the server's own state. */
async function serversHash(code: string, { port }: Entry): Promise<string> {
  const delay = { pingMs: 0, jitterMs: 0 };
  const witness = await Player.enter(code, { port, delay, role: 'watcher' });
  void witness.leave();
  return hashState(witness.session.state);
}

/** The host's link stalls, the guest's stalls and drops, and a third comes late and stalls too. */
async function playRoughly(seed: number, entry: Entry, tally: Tally): Promise<void> {
  const random = createRandom(seed);
  const choice = { arena: ARENA_IDS[seed % ARENA_IDS.length], length: MATCH_SECONDS };
  const players = await gather(2, { ...entry, choice, seed });
  const [host, guest] = players;
  const { code } = host.party;
  host.party.ask({ type: 'start' });
  await until(() => players.every(({ session }) => !session.state.setup.practice), POLL_MS);
  // Whoever rejoins has missed some ticks, so no one's list is sure to be whole.
  const certain = players.map(certainFalls);
  const shown = players.map(shownFalls);
  await until(() => host.session.state.stage !== 'countdown', POLL_MS);

  await Promise.all([
    ...players.map(({ proxy }) => sooner(random, () => proxy.stall(STALL_MS))),
    sooner(random, () => drop(guest)),
    sooner(random, async () => {
      const latecomer = await Player.enter(code, entry);
      players.push(latecomer);
      certain.push(certainFalls(latecomer));
      shown.push(shownFalls(latecomer));
      await sleep(STALL_MS);
      latecomer.proxy.stall(STALL_MS);
    }),
  ]);
  await until(() => players.every(({ session }) => session.isOver), POLL_MS);

  const hash = await serversHash(code, entry);
  for (const { party, session } of players) {
    tally.desyncs += party.desyncs;
    tally.endings++;
    if (hashState(session.state) !== hash) tally.wrongEndings++;
  }
  const falls = certain.flat();
  tally.shownFalls += shown.flat().length;
  tally.falseFalls += shown.flat().filter((fall) => !isAmong(falls, fall)).length;
  tally.matches++;
  await disband(players);
}

export async function playRoughMatches(count: number, entry: Entry): Promise<Tally> {
  const tally = {
    matches: 0,
    desyncs: 0,
    endings: 0,
    wrongEndings: 0,
    shownFalls: 0,
    falseFalls: 0,
  };
  let begun = 0;
  await together(ROOMS_AT_ONCE, async () => {
    while (begun < count) await playRoughly(++begun, entry, tally);
  });
  return tally;
}
