import { setTimeout as sleep } from 'node:timers/promises';
import { disband, gatherInPlay, type Entry, type Player } from './player';
import type { Outage } from './proxy';
import { until } from './waiting';

/** Uneven, so that the link comes back at every stage of a client's waiting and trying. */
const OUTAGE_MS = [200, 1300, 2900, 5100, 8600, 14_200];
const OUTAGES: Outage[] = ['reset', 'silence'];

export interface Rejoining {
  outage: Outage;
  outageMs: number;
  /** From the link's return until the match runs again, and the server has given the car back. */
  ms: number;
}

async function rejoin(player: Player, outage: Outage, outageMs: number): Promise<Rejoining> {
  const { proxy, session, party } = player;
  proxy.cut(outage);
  await sleep(outageMs);
  proxy.mend();
  const [start, { tick }] = [performance.now(), session.state];
  await until(
    () => session.state.tick > tick && !party.roster.seats[session.followedCar].isBotDriving,
  );
  return { outage, outageMs, ms: performance.now() - start };
}

/** Twelve people in one match, each of whom loses the link in another way. */
export async function rejoinings(entry: Entry): Promise<Rejoining[]> {
  const cases = OUTAGES.flatMap((outage) => OUTAGE_MS.map((ms) => [outage, ms] as const));
  const players = await gatherInPlay(cases.length, entry);
  const found = await Promise.all(cases.map((each, at) => rejoin(players[at], ...each)));
  await disband(players);
  return found;
}
