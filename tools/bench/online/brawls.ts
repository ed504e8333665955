import { disband, gatherInPlay, type Entry } from './player';
import { until } from './waiting';

const SECONDS = 40;

export interface Brawl {
  /** In metres: how far each car on the deck jumped, each time that a client learnt better. */
  ownJumps: number[];
  otherJumps: number[];
  /** For each client, in KB a second. */
  traffic: { up: number; down: number }[];
}

/** Plays one brawl, and measures it from the end of its countdown to its finish. */
export async function watchBrawl(people: number, entry: Entry): Promise<Brawl> {
  const choice = { ...entry.choice, length: SECONDS };
  const players = await gatherInPlay(people, { ...entry, choice });
  const [ownJumps, otherJumps]: number[][] = [[], []];
  const start = performance.now();
  for (const player of players) {
    const { session, proxy } = player;
    proxy.bytes.up = proxy.bytes.down = 0;
    session.corrections.onJump = (car, metres) => {
      if (player.isInPlay) (car === session.followedCar ? ownJumps : otherJumps).push(metres);
    };
  }
  await until(() => !players[0].isInPlay, 100);
  const ms = performance.now() - start;
  const traffic = players.map(({ proxy: { bytes } }) => ({
    up: bytes.up / ms,
    down: bytes.down / ms,
  }));
  await disband(players);
  return { ownJumps, otherJumps, traffic };
}
