import * as v from 'valibot';
import { fieldsOf } from '../../control/formats/fields';
import type { RoomEnd } from '../../control/formats/rooms/link';
import {
  HELLO,
  PAD_RELEASE,
  ROOM_LIMITS,
  type Hello,
  type Outfit,
  type RoomChoice,
  type RoomNews,
  type RoomRequest,
  type Roster,
} from '../../control/formats/rooms/messages';
import { releaseMark } from '../../control/formats/rooms/release';
import { readFromClient, RelayWriter, writeJson } from '../../control/formats/rooms/wire';
import { isChampion } from '../../control/session/party-rounds';
import type { Orders } from '../../control/session/predicted-session';
import { isMatchOver } from '../../control/session/session';
import { TICKS_PER_SECOND } from '../../model/state';
import { Guests, wantsCar, type Connection, type Guest, type Person } from './guests';
import { drivePads, tellPadsEvents, tellPadStatus } from './pads';
import { Seating } from './seating';

const TICKS_PER_RELAY = 2;
/** The roster goes out no more often than this, however much is asked of the room. */
const TICKS_PER_ROSTER = 10;
const HELD_TICKS = ROOM_LIMITS.heldSeconds * TICKS_PER_SECOND;
const SILENT_TICKS = ROOM_LIMITS.silentMinutes * 60 * TICKS_PER_SECOND;
const TICKS_PER_EMOTE = 1.5 * TICKS_PER_SECOND;
const ALLOWANCE_PER_TICK = ROOM_LIMITS.messagesPerSecond / TICKS_PER_SECOND;
/** Any request may set off a whole state, so it counts as this many messages. */
const REQUEST_COST = 12;
const STREAMED = ['orders', 'thumbs', 'view'];
const MOST_REMOVED = 100;
const NO_TICKS = new RelayWriter(0);
/** For a founder who names no match. */
const PLAIN_CHOICE: RoomChoice = {
  mode: 'party',
  arena: 'canyon',
  bots: 3,
  difficulty: 'easy',
  pickups: true,
};

/** A greeting from the same release, or why it is turned away. */
export function readHello(greeting: unknown): Hello | RoomEnd {
  const { release, role } = fieldsOf(greeting);
  if (release !== (role === 'pad' ? PAD_RELEASE : releaseMark())) return 'oldRelease';
  const hello = v.safeParse(HELLO, greeting);
  return hello.success ? hello.output : 'rude';
}

/** A room's rules, with no socket or timer in them. Whoever hosts it calls `tick` every 10 ms. */
export class Room {
  private readonly guests = new Guests();
  private readonly removedTokens: string[] = [];
  private choice: RoomChoice;
  private seed: number;
  private seating: Seating;
  /** The match that a restart has wiped, until the countdown ends or anyone comes or goes. */
  private wiped: Seating | undefined;
  private heatNumber = 0;
  private isLocked = false;
  private ticks = 0;
  private sentRoster = '';

  /** The founder still has to `join`. */
  constructor({ choice = PLAIN_CHOICE, seed = 0 }: Hello) {
    this.choice = choice;
    this.seed = seed;
    this.seating = new Seating(true, { choice, seed, people: [] });
  }

  get connected(): number {
    return this.guests.members().filter(({ isConnected }) => isConnected).length;
  }

  /** No one is in it, and no seat is held. */
  get isEmpty(): boolean {
    return this.guests.all.length === 0;
  }

  get phase(): Roster['phase'] {
    if (this.seating.isLobby) return 'lobby';
    return isMatchOver(this.seating.heat.state) ? 'results' : 'match';
  }

  holdsSeatFor({ token }: Hello): boolean {
    return this.guests.withToken(token) !== undefined;
  }

  /** Why this greeting would be turned away, if it would. Whoever has a seat may always come back. */
  refusalOf({ token }: Hello): RoomEnd | undefined {
    if (this.guests.withToken(token)) return undefined;
    if (this.removedTokens.includes(token)) return 'removed';
    if (this.isLocked) return 'locked';
    return this.guests.people.length < ROOM_LIMITS.people ? undefined : 'full';
  }

  join(connection: Connection, hello: Hello): void {
    const refusal = this.refusalOf(hello);
    if (refusal) return connection.close(refusal);
    const known = this.guests.withToken(hello.token);
    const guest = known ?? this.guests.add(hello);
    const replaced = guest.connection;
    this.relay();
    Object.assign(guest, { connection, heardTick: this.ticks, echo: undefined });
    replaced?.close('replaced');

    const { heatNumber } = this;
    if (known) this.recast(guest, hello);
    else this.welcome(guest);
    if (heatNumber === this.heatNumber) this.sendState([guest]);
  }

  /** The socket has closed. Its seat is held, and a socket that was replaced changes nothing. */
  drop(connection: Connection): void {
    const guest = this.guests.on(connection);
    if (guest) this.disconnect(guest);
  }

  receive(connection: Connection, bytes: Uint8Array): void {
    const guest = this.guests.on(connection);
    if (!guest) return;
    const message = readFromClient(bytes);
    guest.heardTick = this.ticks;
    guest.allowance -= message && STREAMED.includes(message.type) ? 1 : REQUEST_COST;
    if (!message || guest.allowance < 0) return this.dismiss(guest, 'rude');
    if (message.type === 'thumbs') guest.wheel.hear(message, this.ticks);
    else if (message.type !== 'orders') return this.grant(guest, message);
    else if (message.heat === (this.heatNumber & 0xff)) this.order(guest, message);
    else return;
    guest.echo = { stamp: message.stamp, tick: this.ticks };
  }

  tick(): void {
    const { heat, isLobby } = this.seating;
    this.ticks++;
    drivePads(this.guests, this.seating, this.ticks);
    heat.tick();
    tellPadsEvents(this.guests, this.seating);
    const { stage, stageTicks } = heat.state;
    if (!isLobby && stage === 'finished' && stageTicks === 0) this.countWins();
    for (const guest of this.guests.all) {
      guest.allowance = Math.min(ROOM_LIMITS.messageBurst, guest.allowance + ALLOWANCE_PER_TICK);
    }
    if (this.ticks % TICKS_PER_RELAY === 0) this.relay();
    if (this.ticks % TICKS_PER_ROSTER === 0) this.keepHouse();
  }

  private countWins(): void {
    const { state } = this.seating.heat;
    for (const { id } of state.cars) {
      const owner = this.seating.ownerOf(id);
      if (owner && isChampion(this.seating.bill.leg, state, id)) owner.wins++;
    }
  }

  /** Those of a connection's cars that its orders leave out go to their bots. */
  private order(guest: Guest, { firstTick, cars, commands }: Omit<Orders, 'stamp'>): void {
    for (const person of [guest, ...guest.couch]) {
      const car = this.seating.carOf(person);
      const column = cars.indexOf(car);
      const own = commands.filter((_, at) => at % cars.length === column);
      if (car >= 0) this.seating.heat.order(car, { firstTick, commands: own });
    }
  }

  private grant(guest: Guest, request: RoomRequest): void {
    switch (request.type) {
      case 'leave':
        return this.dismiss(guest, 'ended');
      case 'resync':
        this.relay();
        return this.sendState([guest]);
      case 'emote':
        if (this.ticks - guest.emotedTick < TICKS_PER_EMOTE) return;
        guest.emotedTick = this.ticks;
        return this.send(this.guests.all, { ...request, member: guest.id });
      case 'rematch':
        guest.wantsRematch = this.phase === 'results';
        if (this.isRematchAgreed) this.open(false);
        return;
      case 'dress':
        return this.dress(guest, request.outfit);
      case 'sit':
        return this.sit(guest, request.slot, request.outfit);
      case 'stand':
        return this.seeOff(guest.couch.filter(({ slot }) => slot === request.slot));
      case 'view':
        guest.view = request.view;
        return;
      default:
        // The room may have changed hands while this was on its way, so it is no offence.
        if (guest === this.guests.hostAt(this.ticks)) this.obeyHost(guest, request);
    }
  }

  /** Where no one sits at the big screen that hosts, no one has to get up to start the next match. */
  private get isRematchAgreed(): boolean {
    const host = this.guests.hostAt(this.ticks);
    const drivers = this.guests.members().filter((one) => one.isConnected && wantsCar(one));
    return (
      host?.role === 'screen' && drivers.length > 0 && drivers.every((one) => one.wantsRematch)
    );
  }

  private welcome(person: Person): void {
    this.wiped = undefined;
    if (this.phase === 'lobby' && wantsCar(person)) this.open(true);
    if (this.phase === 'match') this.seating.seatLatecomer(person);
  }

  /** A tab may come back as something else, as a pad that turns to its own screen does, with its car. */
  private recast(guest: Guest, { role, at }: Hello): void {
    if (role === guest.role) return;
    const wantedCar = wantsCar(guest);
    Object.assign(guest, { role, at });
    this.seeOff([...guest.couch]);
    if (wantedCar && !wantsCar(guest)) this.vacate([guest]);
    if (!wantedCar && wantsCar(guest)) this.welcome(guest);
  }

  /** It shows at once in a lobby, and otherwise from the next heat. */
  private dress(person: Person, outfit: Outfit): void {
    const before = JSON.stringify([person.name, person.body, person.paint, person.look]);
    this.guests.dress(person, outfit);
    const after = JSON.stringify([person.name, person.body, person.paint, person.look]);
    if (after !== before && this.phase === 'lobby' && wantsCar(person)) this.open(true);
  }

  private sit(screen: Guest, slot: number, outfit: Outfit): void {
    const known = screen.couch.find((person) => person.slot === slot);
    if (known) return this.dress(known, outfit);
    const isOpen = !this.isLocked || screen === this.guests.hostAt(this.ticks);
    if (screen.role === 'screen' && isOpen && this.guests.people.length < ROOM_LIMITS.people)
      this.welcome(this.guests.addToCouch(screen, slot, outfit));
  }

  private seeOff(people: readonly Person[]): void {
    for (const person of people) this.guests.remove(person);
    if (people.length > 0) this.vacate(people);
  }

  private vacate(people: readonly Person[]): void {
    const { seating } = this;
    const seated = people.filter((person) => seating.carOf(person) >= 0);
    for (const person of seated) {
      seating.heat.order(seating.carOf(person), { firstTick: 0, commands: [] });
      seating.unseat(person);
    }
    this.wiped = undefined;
    if (seated.length > 0 && this.phase === 'lobby') this.open(true);
  }

  private obeyHost(host: Guest, request: RoomRequest): void {
    if (request.type === 'start' || request.type === 'lobby') this.open(request.type === 'lobby');
    if (request.type === 'undo' && this.wiped) this.turnTo(this.wiped);
    if (request.type === 'lock') this.isLocked = request.isLocked;
    if (request.type === 'choose') {
      const isMoving = this.phase === 'lobby' && request.choice.arena !== this.choice.arena;
      this.choice = request.choice;
      if (isMoving) this.open(true);
    }
    if (request.type === 'remove') {
      const guest = this.guests.all.find(({ id }) => id === request.member);
      // Whoever stands in for the host cannot remove those who came before.
      if (!guest || guest.id <= host.id) return;
      if (this.removedTokens.push(guest.token) > MOST_REMOVED) this.removedTokens.shift();
      this.dismiss(guest, 'removed');
    }
  }

  private open(isLobby: boolean): void {
    const { choice, seed, guests, seating } = this;
    const isRestart = !isLobby && this.phase === 'match';
    const wiped = isRestart ? (this.wiped ?? seating) : undefined;
    // A new choice ends a party.
    const sequel = !isLobby && seating.bill.choice === choice ? seating.sequel : undefined;
    if (!isLobby && !sequel) this.seed = (seed + 1) >>> 0;
    this.turnTo(
      new Seating(isLobby, { choice, seed, ...sequel, people: guests.people }, seating),
      wiped,
    );
  }

  private turnTo(seating: Seating, wiped?: Seating): void {
    this.relay();
    this.seating = seating;
    this.wiped = wiped;
    this.heatNumber++;
    for (const guest of this.guests.all)
      Object.assign(guest, { wantsRematch: false, echo: undefined });
    this.sendState(this.guests.all);
  }

  private disconnect(guest: Guest): void {
    guest.connection = undefined;
    guest.heardTick = this.ticks;
    guest.wheel.release();
    this.order(guest, { firstTick: 0, cars: [], commands: [] });
  }

  private dismiss(guest: Guest, reason: RoomEnd): void {
    const { connection } = guest;
    this.disconnect(guest);
    connection?.close(reason);
    this.seeOff([guest, ...guest.couch]);
  }

  private keepHouse(): void {
    const { all } = this.guests;
    for (const guest of [...all]) {
      const patience = guest.connection ? SILENT_TICKS : HELD_TICKS;
      if (this.ticks - guest.heardTick >= patience) this.dismiss(guest, 'ended');
    }
    if (this.seating.heat.state.stage !== 'countdown') this.wiped = undefined;
    this.sendRoster();
    for (const guest of all) if (guest.role === 'pad') this.sendStatus(guest);
  }

  /** A pad hears no ticks, so an empty relay is its sign that the link is alive. */
  private sendStatus(pad: Guest): void {
    tellPadStatus(pad, this.seating);
    this.relayTo(pad, NO_TICKS);
  }

  /** Unless it is `owed` to someone, only if it has changed. */
  private sendRoster(owed: readonly Guest[] = []): void {
    const { isLocked, phase, choice, guests } = this;
    const host = guests.hostAt(this.ticks)?.id ?? -1;
    const shared = {
      heat: this.heatNumber,
      host,
      isLocked,
      canUndo: this.wiped !== undefined,
      phase,
      choice,
      leg: this.seating.bill.leg,
      members: guests.members(),
      seats: this.seating.describe(),
    };
    const text = JSON.stringify(shared);
    for (const guest of text === this.sentRoster ? owed : guests.all) {
      this.send([guest], { type: 'roster', roster: { ...shared, you: guest.id } });
    }
    this.sentRoster = text;
  }

  private sendState(guests: readonly Guest[]): void {
    const { state, relay } = this.seating.heat;
    this.sendRoster(guests);
    const viewers = guests.filter(({ role }) => role !== 'pad');
    this.send(viewers, { type: 'state', heat: this.heatNumber, state, commands: relay.last });
    for (const pad of guests.filter(({ role }) => role === 'pad')) {
      pad.sentStatus = undefined;
      this.sendStatus(pad);
    }
  }

  private send(guests: readonly Guest[], news: RoomNews): void {
    const bytes = writeJson(news);
    for (const { connection } of guests) connection?.send(bytes);
  }

  /** It goes out even with no ticks in it, as the sign that the link is alive. */
  private relay(): void {
    const { relay } = this.seating.heat;
    for (const guest of this.guests.all) if (guest.role !== 'pad') this.relayTo(guest, relay);
    relay.clear();
  }

  private relayTo(guest: Guest, relay: RelayWriter): void {
    const { echo, connection } = guest;
    connection?.send(relay.write(echo && { stamp: echo.stamp, ticksAgo: this.ticks - echo.tick }));
    guest.echo = undefined;
  }
}
