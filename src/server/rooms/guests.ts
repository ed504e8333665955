import { MAX_NAME_LENGTH } from '../../control/formats/cars/custom-car';
import type { RoomEnd } from '../../control/formats/rooms/link';
import { ROOM_LIMITS, type Hello, type Member } from '../../control/formats/rooms/messages';
import type { Look } from '../../control/session/looks';
import { PAINTS } from '../../control/session/paints';
import type { BodyId } from '../../model/setup';
import { TICKS_PER_SECOND } from '../../model/state';

/** A host who is away this long lends the room to someone else. */
const HOST_PATIENCE_TICKS = { silent: 15 * TICKS_PER_SECOND, dropped: 3 * TICKS_PER_SECOND };

/** One client's socket, as a room sees it. */
export interface Connection {
  send(bytes: Uint8Array): void;
  close(reason: RoomEnd): void;
}

/** Someone in a room, for as long as they are connected or their seat is held. */
export interface Guest extends Omit<Member, 'isConnected'> {
  readonly token: string;
  body: BodyId;
  look?: Look;
  watches: boolean;
  connection: Connection | undefined;
  /** These are by the room's clock. */
  heardTick: number;
  emotedTick: number;
  /** How many more messages it may send just now. */
  allowance: number;
  /** The last stamp that it sent, until that has been echoed. */
  echo: { stamp: number; tick: number } | undefined;
}

/** The people in a room, in the order in which they came. */
export class Guests {
  readonly all: Guest[] = [];
  private nextId = 0;

  withToken(token: string): Guest | undefined {
    return this.all.find((guest) => guest.token === token);
  }

  on(connection: Connection): Guest | undefined {
    return this.all.find((guest) => guest.connection === connection);
  }

  /** The founder, or else the first player to come who is still there. So a host gets the room back. */
  hostAt(tick: number): Guest | undefined {
    const isAwake = ({ connection, heardTick }: Guest): boolean =>
      tick - heardTick < (connection ? HOST_PATIENCE_TICKS.silent : HOST_PATIENCE_TICKS.dropped);
    const { all } = this;
    return (
      all.find((guest) => isAwake(guest) && (!guest.watches || guest.id === 0)) ??
      all.find(isAwake) ??
      all.find(({ connection }) => connection)
    );
  }

  /** A name or a paint that is taken gives way to one that is not. */
  add({ token, name, body, paint, look, watches }: Hello): Guest {
    const { all } = this;
    let unique = name;
    for (let number = 2; all.some((other) => other.name === unique); number++)
      unique = `${[...name].slice(0, MAX_NAME_LENGTH - 1 - String(number).length).join('')} ${number}`;
    const isFree = (wanted: number): boolean =>
      all.every((other) => other.watches || other.paint !== wanted);
    const guest: Guest = {
      id: this.nextId++,
      token,
      name: unique,
      body,
      paint: [paint, ...PAINTS.keys()].find(isFree) ?? paint,
      look,
      watches,
      wins: 0,
      wantsRematch: false,
      connection: undefined,
      heardTick: 0,
      emotedTick: -Infinity,
      allowance: ROOM_LIMITS.messageBurst,
      echo: undefined,
    };
    all.push(guest);
    return guest;
  }

  remove(guest: Guest): void {
    this.all.splice(this.all.indexOf(guest), 1);
  }

  /** What everyone may know of each other. */
  members(): Member[] {
    return this.all.map(({ id, name, paint, wins, wantsRematch, connection }) => ({
      id,
      name,
      paint,
      wins,
      wantsRematch,
      isConnected: connection !== undefined,
    }));
  }
}
