import type { RoomLink } from '../../../src/control/formats/rooms/link';
import { releaseMark } from '../../../src/control/formats/rooms/release';
import { NewsReader, writeJson, writeOrders } from '../../../src/control/formats/rooms/wire';
import { TICKS_PER_SECOND } from '../../../src/model/state';
import { helloFor, joinAt } from './joining';
import { together, until } from './waiting';

const MS_PER_TICK = 1000 / TICKS_PER_SECOND;
const LEAD_TICKS = 6;

/** Costs the server what a player does, and plays no match itself, so that hundreds fit on a core. */
export class ScriptedClient {
  link!: RoomLink;
  isInMatch = false;
  /** The most by which a tick has come later than the earliest ones would have it. */
  worstLagMs = 0;
  private readonly reader = new NewsReader();
  private heat = 0;
  private car = 0;
  private tick = 0;
  private leastOffset = Infinity;

  static async enter(port: number, code: string | undefined): Promise<ScriptedClient> {
    const client = new ScriptedClient();
    client.link = await joinAt(port)(
      code,
      { ...helloFor({}), release: releaseMark() },
      {
        onBytes: (bytes) => client.hear(bytes),
        onLink: () => (client.worstLagMs = Infinity),
        onEnd: () => (client.worstLagMs = Infinity),
      },
    );
    return client;
  }

  leave(): void {
    this.link.send(writeJson({ type: 'leave' }));
    this.link.leave();
  }

  private hear(bytes: Uint8Array): void {
    const news = this.reader.read(bytes);
    if (news.type === 'roster')
      this.car = news.roster.seats.findIndex(({ member }) => member === news.roster.you);
    if (news.type === 'state') {
      this.heat = news.heat;
      this.tick = news.state.tick;
      this.isInMatch = !news.state.setup.practice;
      this.leastOffset = Infinity;
    }
    if (news.type !== 'relay' || !this.isInMatch) return;
    const firstTick = this.tick + LEAD_TICKS;
    this.tick += news.ticks.length;
    const offset = performance.now() - this.tick * MS_PER_TICK;
    this.leastOffset = Math.min(this.leastOffset, offset);
    this.worstLagMs = Math.max(this.worstLagMs, offset - this.leastOffset);
    // The wheel never rests, which gives the server the most to relay.
    const commands = news.ticks.map((_, at) => ({
      throttle: 0.6,
      steer: Math.sin((firstTick + at) / 20),
      boost: false,
    }));
    this.link.send(
      writeOrders(this.heat, { stamp: firstTick & 0xffff, firstTick, cars: [this.car], commands }),
    );
  }
}

/** A room of that many, in a match that bots fill up. */
export async function openCrowdedRoom(port: number, people: number): Promise<ScriptedClient[]> {
  const host = await ScriptedClient.enter(port, undefined);
  const guests = await together(people - 1, () => ScriptedClient.enter(port, host.link.code));
  const clients = [host, ...guests];
  host.link.send(writeJson({ type: 'start' }));
  await until(() => clients.every(({ isInMatch }) => isInMatch), 2);
  return clients;
}
