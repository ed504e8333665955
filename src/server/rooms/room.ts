import type { RoomEnd } from '../../control/formats/rooms/link';
import {
  ROOM_LIMITS,
  type Hello,
  type Outfit,
  type RoomRequest,
  type Roster,
} from '../../control/formats/rooms/messages';
import { readFromClient } from '../../control/formats/rooms/wire';
import { isChampion } from '../../control/session/party-rounds';
import type { Orders } from '../../control/session/predicted-session';
import { TICKS_PER_SECOND } from '../../model/state';
import { Guests, wantsCar, type Connection, type Guest, type Person } from './guests';
import { Herald } from './herald';
import { drivePads, tellPadsEvents } from './pads';
import { Programme } from './programme';
import type { Seating } from './seating';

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

/** A room's rules, with no socket or timer in them. Whoever hosts it calls `tick` every 10 ms. */
export class Room {
  isLocked = false;
  ticks = 0;
  private readonly guests = new Guests();
  private readonly removedTokens: string[] = [];
  private readonly programme: Programme;
  private readonly herald: Herald;

  /** The founder still has to `join`. */
  constructor(founder: Hello) {
    this.programme = new Programme(founder);
    this.herald = new Herald(this.guests, this.programme, this);
  }

  /** How many people are here. A big screen is no one. */
  get connected(): number {
    return this.guests.members().filter((one) => one.isConnected && one.role !== 'screen').length;
  }

  /** No one is in it, and no seat is held. */
  get isEmpty(): boolean {
    return this.guests.all.length === 0;
  }

  get phase(): Roster['phase'] {
    return this.programme.phase;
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
    this.herald.relay();
    Object.assign(guest, { connection, heardTick: this.ticks, echo: undefined });
    replaced?.close('replaced');

    const { heatNumber } = this.programme;
    if (known) this.recast(guest, hello);
    else this.welcome(guest);
    if (heatNumber === this.programme.heatNumber) this.herald.sendState([guest]);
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
    else if (message.heat === (this.programme.heatNumber & 0xff)) this.order(guest, message);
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
    if (this.ticks % TICKS_PER_RELAY === 0) this.herald.relay();
    if (this.ticks % TICKS_PER_ROSTER === 0) this.keepHouse();
  }

  private get seating(): Seating {
    return this.programme.seating;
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
        this.herald.relay();
        return this.herald.sendState([guest]);
      case 'emote':
        if (this.ticks - guest.emotedTick < TICKS_PER_EMOTE) return;
        guest.emotedTick = this.ticks;
        return this.herald.send(this.guests.all, { ...request, member: guest.id });
      case 'rematch':
        guest.wantsRematch = this.phase === 'results';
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
    this.programme.forgetWiped();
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
    this.programme.forgetWiped();
    if (seated.length > 0 && this.phase === 'lobby') this.open(true);
  }

  private obeyHost(host: Guest, request: RoomRequest): void {
    const { programme } = this;
    if (request.type === 'start' || request.type === 'lobby') this.open(request.type === 'lobby');
    if (request.type === 'undo' && programme.canUndo) this.changeHeat(() => programme.undo());
    if (request.type === 'lock') this.isLocked = request.isLocked;
    if (request.type === 'choose') {
      const isMoving = this.phase === 'lobby' && request.choice.arena !== programme.choice.arena;
      programme.choice = request.choice;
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
    this.changeHeat(() => this.programme.open(isLobby, this.guests.people));
  }

  /** The old heat's last ticks go out first. */
  private changeHeat(change: () => void): void {
    this.herald.relay();
    change();
    for (const guest of this.guests.all)
      Object.assign(guest, { wantsRematch: false, echo: undefined });
    this.herald.sendState(this.guests.all);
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
    if (this.seating.heat.state.stage !== 'countdown') this.programme.forgetWiped();
    if (this.phase === 'results' && this.isRematchAgreed) this.open(false);
    this.herald.sendRoster();
    for (const guest of all) if (guest.role === 'pad') this.herald.sendStatus(guest);
  }
}
