import { RoomClient } from '../../../src/control/menus/party/room-client';
import type { PredictedSession } from '../../../src/control/session/predicted-session';
import type { Hands } from '../../../src/control/session/session';
import { idleCommand } from '../../../src/model/command';
import { helloFor, joinAt, type Wishes } from './joining';
import { Proxy, type Delay } from './proxy';
import { together, until } from './waiting';

const FRAME_MS = 1000 / 60;

export interface Entry extends Wishes {
  port: number;
  delay: Delay;
}

/** The game's own client behind a proxy, at 60 frames a second, with no picture or menus. */
export class Player {
  /** Without them, a bot drives on what this client predicts. */
  hands: Hands | undefined;
  onFrame: (() => void) | undefined;
  party!: RoomClient;
  session!: PredictedSession;
  private autopilot: Hands | undefined;
  private timer: NodeJS.Timeout | undefined;

  private constructor(readonly proxy: Proxy) {}

  static async enter(code: string | undefined, entry: Entry): Promise<Player> {
    const player = new Player(await Proxy.open(entry.port, entry.delay));
    player.party = await RoomClient.enter(code, helloFor(entry), {
      join: joinAt(player.proxy.port),
      clock: () => performance.now(),
      autopilot: true,
      customCar: undefined,
      onSession: (_, session) => player.attend(session as PredictedSession),
      onEmote: () => undefined,
      onEnd: (reason) => {
        throw new Error(`A player was sent out of its room: ${reason}.`);
      },
    });
    await until(() => player.session);
    player.frame(performance.now());
    return player;
  }

  get isInPlay(): boolean {
    const { stage, setup } = this.session.state;
    return stage === 'playing' && !setup.practice;
  }

  /** The proxy stays until the room has heard of it. */
  async leave(): Promise<void> {
    clearTimeout(this.timer);
    this.party.leave();
    await this.proxy.drain();
  }

  private attend(session: PredictedSession): void {
    this.session = session;
    this.autopilot = session.autopilot;
    session.setPaused(false);
  }

  private frame(due: number): void {
    this.session.autopilot = this.hands ?? this.autopilot;
    this.session.run(FRAME_MS / 1000, idleCommand);
    this.onFrame?.();
    // Like a display, it skips the frames that it has missed.
    const now = performance.now();
    const next = due + FRAME_MS * Math.max(1, Math.ceil((now - due) / FRAME_MS));
    this.timer = setTimeout(() => this.frame(next), Math.round(next - now));
  }
}

/** A lobby of that many people, its host first. */
export async function gather(people: number, entry: Entry): Promise<Player[]> {
  const host = await Player.enter(undefined, entry);
  return [host, ...(await together(people - 1, () => Player.enter(host.party.code, entry)))];
}

/** The same, just after the countdown of a match. */
export async function gatherInPlay(people: number, entry: Entry): Promise<Player[]> {
  const players = await gather(people, entry);
  players[0].party.ask({ type: 'start' });
  await until(() => players.every((player) => player.isInPlay));
  return players;
}

export async function disband(players: Player[]): Promise<void> {
  await Promise.all(players.map((player) => player.leave()));
}
