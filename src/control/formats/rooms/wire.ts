// Every message as bytes. The first says what kind it is; docs/rooms.md has the layouts.
import * as v from 'valibot';
import { AXIS_STEPS, idleCommand, type Command } from '../../../model/command';
import { MAX_CARS } from '../../../model/setup';
import type { Orders, Relay } from '../../session/predicted-session';
import { parseFields } from '../fields';
import { REQUEST, ROOM_LIMITS, type RoomNews, type RoomRequest } from './messages';
import { GRIPS, type Thumbs } from './pad-messages';

const KIND = { json: 0, orders: 1, relay: 2, thumbs: 3 } as const;
const CARS = [...Array(MAX_CARS).keys()];
const THUMBS_BYTES = 7;
const ORDERS_HEAD = 10;
const ORDER_BYTES = 3;
const RELAY_HEAD = 4;
const NO_ECHO = 0xff;
/** The bits of a row's mask above the twelve cars'. */
const HAS = { boosts: 1 << 14, hash: 1 << 15 };

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
const toByte = (axis: number): number => Math.round(axis * AXIS_STEPS) & 0xff;
const toAxis = (byte: number): number => Math.max(-AXIS_STEPS, (byte << 24) >> 24) / AXIS_STEPS;

export function writeJson(message: RoomRequest | RoomNews): Uint8Array {
  return new TextEncoder().encode(String.fromCharCode(KIND.json) + JSON.stringify(message));
}

const readJson = (bytes: Uint8Array): unknown =>
  parseFields(new TextDecoder().decode(bytes.subarray(1)));

export function writeOrders(
  heat: number,
  { stamp, firstTick, cars, commands }: Orders,
): Uint8Array {
  const bytes = new Uint8Array(ORDERS_HEAD + ORDER_BYTES * commands.length);
  bytes.set([KIND.orders, heat]);
  viewOf(bytes).setUint16(2, stamp);
  viewOf(bytes).setUint32(4, firstTick);
  viewOf(bytes).setUint16(
    8,
    cars.reduce((mask, car) => mask | (1 << car), 0),
  );
  commands.forEach(({ throttle, steer, boost }, at) =>
    bytes.set([toByte(throttle), toByte(steer), Number(boost)], ORDERS_HEAD + ORDER_BYTES * at),
  );
  return bytes;
}

export function writeThumbs(stamp: number, { grip, across, up, boost }: Thumbs): Uint8Array {
  const held = [GRIPS.indexOf(grip), toByte(across), toByte(up), Number(boost)];
  return Uint8Array.of(KIND.thumbs, stamp >> 8, stamp, ...held);
}

type FromClient =
  | RoomRequest
  | ({ type: 'orders'; heat: number } & Orders)
  | ({ type: 'thumbs'; stamp: number } & Thumbs);

function readThumbs(bytes: Uint8Array): FromClient | undefined {
  const [grip, across, up, boost] = [
    GRIPS.at(bytes[3]),
    toAxis(bytes[4]),
    toAxis(bytes[5]),
    bytes[6] > 0,
  ];
  if (bytes.length !== THUMBS_BYTES || !grip) return undefined;
  return { type: 'thumbs', stamp: viewOf(bytes).getUint16(1), grip, across, up, boost };
}

/** What a client has sent, or undefined for junk. `heat` keeps only its lowest byte. */
export function readFromClient(bytes: Uint8Array): FromClient | undefined {
  if (bytes.length > ROOM_LIMITS.messageBytes) return undefined;
  if (bytes[0] === KIND.json) {
    const request = v.safeParse(REQUEST, readJson(bytes));
    return request.success ? request.output : undefined;
  }
  if (bytes[0] === KIND.thumbs) return readThumbs(bytes);
  const length = (bytes.length - ORDERS_HEAD) / ORDER_BYTES;
  if (bytes[0] !== KIND.orders || length < 0 || !Number.isInteger(length)) return undefined;
  const commands = Array.from({ length }, (_, index) => {
    const at = ORDERS_HEAD + ORDER_BYTES * index;
    return { throttle: toAxis(bytes[at]), steer: toAxis(bytes[at + 1]), boost: bytes[at + 2] > 0 };
  });
  const view = viewOf(bytes);
  const [stamp, firstTick] = [view.getUint16(2), view.getUint32(4)];
  const cars = CARS.filter((car) => view.getUint16(8) & (1 << car));
  const isWholeTicks = length === 0 || length % cars.length === 0;
  return isWholeTicks
    ? { type: 'orders', heat: bytes[1], stamp, firstTick, cars, commands }
    : undefined;
}

/** Gathers ticks for everyone in a room. Each is written as its change from the one before. */
export class RelayWriter {
  /** The commands of the last tick that was added. */
  readonly last: Command[];
  private readonly body: number[] = [];

  constructor(cars: number) {
    this.last = Array.from({ length: cars }, idleCommand);
  }

  /** The commands must be quantised. `hash` is of the state that they lead to. */
  add(commands: readonly Command[], hash?: number): void {
    const { body } = this;
    const maskAt = body.push(0, 0) - 2;
    let mask = 0;
    let boosts = 0;
    this.last.forEach((last, car) => {
      const { throttle, steer, boost } = commands[car];
      if (throttle !== last.throttle || steer !== last.steer) {
        mask |= 1 << car;
        body.push(toByte(throttle), toByte(steer));
      }
      if (boost !== last.boost) boosts |= 1 << car;
      Object.assign(last, commands[car]);
    });
    if (boosts) body.push(boosts >> 8, boosts);
    if (hash !== undefined) body.push(hash >> 24, hash >> 16, hash >> 8, hash);
    mask |= (boosts ? HAS.boosts : 0) | (hash === undefined ? 0 : HAS.hash);
    body[maskAt] = mask >> 8;
    body[maskAt + 1] = mask;
  }

  /** The ticks so far, for one client. */
  write(echo: Relay['echo']): Uint8Array {
    const bytes = new Uint8Array(RELAY_HEAD + this.body.length);
    const stamp = echo?.stamp ?? 0;
    bytes.set([KIND.relay, stamp >> 8, stamp, echo ? echo.ticksAgo : NO_ECHO]);
    bytes.set(this.body, RELAY_HEAD);
    return bytes;
  }

  clear(): void {
    this.body.length = 0;
  }
}

/** Reads what the server sends, in the order that it was sent. */
export class NewsReader {
  private last: readonly Command[] = [];

  read(bytes: Uint8Array): RoomNews | ({ type: 'relay' } & Relay) {
    if (bytes[0] === KIND.relay) return { type: 'relay', ...this.readRelay(viewOf(bytes)) };
    const news = readJson(bytes) as RoomNews;
    if (news.type === 'state') this.last = news.commands;
    return news;
  }

  private readRelay(view: DataView): Relay {
    let at = RELAY_HEAD;
    const take = (size: number): number => (at += size) - size;
    const ticks: Relay['ticks'] = [];
    while (at < view.byteLength) {
      const mask = view.getUint16(take(2));
      const commands = this.last.map((command) => ({ ...command }));
      commands.forEach((command, car) => {
        if (!(mask & (1 << car))) return;
        command.throttle = toAxis(view.getUint8(take(1)));
        command.steer = toAxis(view.getUint8(take(1)));
      });
      const boosts = mask & HAS.boosts ? view.getUint16(take(2)) : 0;
      commands.forEach(
        (command, car) => (command.boost = command.boost !== Boolean(boosts & (1 << car))),
      );
      ticks.push({ commands, hash: mask & HAS.hash ? view.getUint32(take(4)) : undefined });
      this.last = commands;
    }
    const ticksAgo = view.getUint8(3);
    return {
      ticks,
      echo: ticksAgo === NO_ECHO ? undefined : { stamp: view.getUint16(1), ticksAgo },
    };
  }
}
