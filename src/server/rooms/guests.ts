import { MAX_NAME_LENGTH } from '../../control/formats/cars/custom-car';
import type { RoomEnd } from '../../control/formats/rooms/link';
import {
  ROOM_LIMITS,
  type Hello,
  type Member,
  type Outfit,
  type RoomRole,
} from '../../control/formats/rooms/messages';
import type { Viewpoint } from '../../control/input/pointing';
import { PAINTS } from '../../control/session/paints';
import { TICKS_PER_SECOND } from '../../model/state';
import { PadWheel } from './pad-wheel';

/** A host who is away this long lends the room to someone else. */
const HOST_PATIENCE_TICKS = { silent: 15 * TICKS_PER_SECOND, dropped: 3 * TICKS_PER_SECOND };

/** One client's socket, as a room sees it. */
export interface Connection {
  send(bytes: Uint8Array): void;
  close(reason: RoomEnd): void;
}

/** Someone in a room, on a connection of their own or on a big screen's. */
export type Person = Omit<Member, 'isConnected'> & Outfit;

/** A device in a room, for as long as it is connected or its seats are held. */
export interface Guest extends Person {
  readonly token: string;
  role: RoomRole;
  connection: Connection | undefined;
  /** These are by the room's clock. */
  heardTick: number;
  emotedTick: number;
  /** How many more messages it may send just now. */
  allowance: number;
  /** The last stamp that it sent, until that has been echoed. */
  echo: { stamp: number; tick: number } | undefined;
  /** A big screen's people with gamepads and keys, and its camera. */
  readonly couch: Person[];
  view: Viewpoint | undefined;
  /** A pad's thumbs, and the last status that it was sent. */
  readonly wheel: PadWheel;
  sentStatus: string | undefined;
}

export const wantsCar = ({ role }: Person): boolean => role !== 'watcher' && role !== 'screen';

/** The devices in a room and their people, in the order in which they came. */
export class Guests {
  readonly all: Guest[] = [];
  private nextId = 0;

  get people(): Person[] {
    return this.all.flatMap((guest) => [guest, ...guest.couch]).sort((a, b) => a.id - b.id);
  }

  withToken(token: string): Guest | undefined {
    return this.all.find((guest) => guest.token === token);
  }

  on(connection: Connection): Guest | undefined {
    return this.all.find((guest) => guest.connection === connection);
  }

  /** The big screen that someone looks at: the one that they came by, or else the room's first. */
  screenOf({ role, at }: Person): Guest | undefined {
    if (role !== 'pad' && role !== 'couch') return undefined;
    const screens = this.all.filter((guest) => guest.role === 'screen');
    return screens.find(({ id }) => id === at) ?? screens.at(0);
  }

  /** The founder, or else the first to come who is still there and has menus. So a host gets the room back. */
  hostAt(tick: number): Guest | undefined {
    const isAwake = ({ connection, heardTick }: Guest): boolean =>
      tick - heardTick < (connection ? HOST_PATIENCE_TICKS.silent : HOST_PATIENCE_TICKS.dropped);
    const isFit = ({ id, role }: Guest): boolean =>
      id === 0 || role === 'player' || role === 'screen';
    const { all } = this;
    return (
      all.find((guest) => isAwake(guest) && isFit(guest)) ??
      all.find(isAwake) ??
      all.find(({ connection }) => connection)
    );
  }

  add({ token, role, at, name, body, paint, look }: Hello): Guest {
    const guest: Guest = {
      ...this.newcomer({ name, body, paint, look }),
      token,
      role,
      at,
      connection: undefined,
      heardTick: 0,
      emotedTick: -Infinity,
      allowance: ROOM_LIMITS.messageBurst,
      echo: undefined,
      couch: [],
      view: undefined,
      wheel: new PadWheel(),
      sentStatus: undefined,
    };
    this.all.push(guest);
    return guest;
  }

  addToCouch(screen: Guest, slot: number, outfit: Outfit): Person {
    const person: Person = { ...this.newcomer(outfit), role: 'couch', at: screen.id, slot };
    screen.couch.push(person);
    return person;
  }

  dress(person: Person, outfit: Outfit): void {
    Object.assign(person, this.unlikeOthers(outfit, person));
  }

  remove(person: Person): void {
    for (const list of [this.all, ...this.all.map(({ couch }) => couch)]) {
      const at = list.findIndex((other) => other === person);
      if (at >= 0) list.splice(at, 1);
    }
  }

  /** What everyone may know of each other. */
  members(): Member[] {
    return this.people.map((person) => {
      const { id, name, body, paint, role, slot, wins } = person;
      const at = this.screenOf(person)?.id;
      const device = this.all.find((guest) => guest.id === (role === 'couch' ? at : id));
      const isConnected = device?.connection !== undefined;
      const wantsRematch = device?.wantsRematch ?? false;
      return { id, name, body, paint, role, at, slot, wins, wantsRematch, isConnected };
    });
  }

  private newcomer(outfit: Outfit): Omit<Person, 'role'> {
    return { ...this.unlikeOthers(outfit), id: this.nextId++, wins: 0, wantsRematch: false };
  }

  /** A name or a paint that is taken gives way to one that is not. */
  private unlikeOthers(outfit: Outfit, wearer?: Person): Outfit {
    const others = this.people.filter((other) => other !== wearer && other.role !== 'screen');
    let { name } = outfit;
    for (let number = 2; others.some((other) => other.name === name); number++)
      name = `${[...outfit.name].slice(0, MAX_NAME_LENGTH - 1 - String(number).length).join('')} ${number}`;
    const isFree = (wanted: number): boolean =>
      others.every((other) => !wantsCar(other) || other.paint !== wanted);
    const paints = [outfit.paint, wearer?.paint ?? outfit.paint, ...PAINTS.keys()];
    return { ...outfit, name, paint: paints.find(isFree) ?? outfit.paint };
  }
}
