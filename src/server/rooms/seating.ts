import { ROSTER, type Rival } from '../../control/bots/roster';
import type { RoomChoice, RoomSeat } from '../../control/formats/rooms/messages';
import { planFor } from '../../control/session/choice';
import { legAfter, type PartyLeg } from '../../control/session/party-rounds';
import { seatsFor, setupFor, type MatchPlan, type Player } from '../../control/session/plan';
import type { Seat } from '../../control/session/seats';
import { disguised } from '../../control/session/wardrobe';
import { createMatch } from '../../model/match';
import { MAX_CARS } from '../../model/setup';
import type { Car } from '../../model/state';
import { openFreeDrive } from './free-drive';
import { wantsCar, type Person } from './guests';
import { Heat } from './heat';

/** What is to be played. A party keeps one seed, and so its rivals, through its rounds. */
export interface Bill {
  choice: RoomChoice;
  seed: number;
  leg?: PartyLeg;
}

/** A heat, and whose car is whose in it. */
export class Seating {
  readonly heat: Heat;
  readonly bill: Bill;
  private readonly seats: Seat[];

  private readonly owners: (Person | undefined)[];

  /** A lobby has no bots, and carries on from the lobby `before`, if that was on the same deck. */
  constructor(
    readonly isLobby: boolean,
    { choice, seed, leg, people }: Bill & { people: readonly Person[] },
    before?: Seating,
  ) {
    this.owners = people.filter(wantsCar).slice(0, MAX_CARS);
    const players = playersOf(this.owners as Person[]);
    const fewestCars = isLobby ? 1 : 2;
    const bots = Math.max(isLobby ? 0 : choice.bots, fewestCars - players.length);
    const chosen = { ...choice, seed, bots, body: 'classic' } as const;
    // A lobby has no teams, and so no bot to even them.
    const plan: MatchPlan = isLobby
      ? { ...chosen, mode: 'brawl' }
      : planFor(chosen, players.length, leg);
    this.seats = seatsFor(plan, players);
    const points = this.seats.map(
      ({ name }, car) => leg?.points[before?.carOfDriver(this.owners[car], name) ?? -1] ?? 0,
    );
    this.bill = { choice, seed, leg: plan.leg && { ...plan.leg, points } };
    const carriesOn = before?.isLobby && before.heat.state.setup.arena === choice.arena;
    const oldCars = carriesOn ? this.owners.map((person) => before.carOf(person)) : [];
    const carried = oldCars.map((car) => before?.heat.state.cars[car]);
    const state = isLobby
      ? openFreeDrive(plan, this.seats, carried)
      : createMatch(setupFor(plan, this.seats));
    // With the same count of ticks, the clients' clocks hold good.
    if (isLobby && before?.isLobby) state.tick = before.heat.state.tick;
    this.heat = new Heat(
      state,
      this.seats,
      oldCars.map((car) => before?.heat.relay.last[car]),
    );
  }

  /** What a start plays while a party is on: this round again, or once it is finished the next. */
  get sequel(): Bill | undefined {
    const { bill } = this;
    const { state } = this.heat;
    const leg = bill.leg && state.stage === 'finished' ? legAfter(bill.leg, state) : bill.leg;
    return leg && { ...bill, leg };
  }

  /** -1 for someone who only watches. */
  carOf(person: Person | undefined): number {
    return person ? this.owners.indexOf(person) : -1;
  }

  ownerOf(car: number): Person | undefined {
    return this.owners[car];
  }

  /** Gives a latecomer a bot's car as it is, by choice one still in the round, on a side short of people. */
  seatLatecomer(person: Person): void {
    const { cars } = this.heat.state;
    const peopleWith = ({ side }: Car): number =>
      cars.filter((car) => car.side === side && this.owners[car.id]).length;
    const free = cars
      .filter(({ id }) => !this.owners[id])
      .sort((a, b) => peopleWith(a) - peopleWith(b));
    const car = free.find(({ phase }) => phase !== 'out') ?? free.at(0);
    if (!car || !wantsCar(person) || this.heat.state.stage === 'finished') return;
    this.owners[car.id] = person;
    Object.assign(this.seats[car.id], { name: person.name, look: person.look });
  }

  /** The car plays on, under its bot and with a rival's name and face. */
  unseat(person: Person): void {
    const car = this.carOf(person);
    if (car < 0) return;
    this.owners[car] = undefined;
    const isFree = ({ name }: Rival): boolean => this.seats.every((seat) => seat.name !== name);
    if (this.heat.state.stage === 'finished') return;
    const { name, head } = ROSTER.find(isFree) ?? ROSTER[0];
    Object.assign(this.seats[car], { name, look: { head } });
  }

  /** A bot is known by its name. */
  private carOfDriver(person: Person | undefined, name: string): number {
    if (person) return this.carOf(person);
    return this.seats.findIndex((seat, car) => !this.owners[car] && seat.name === name);
  }

  describe(): RoomSeat[] {
    const isInPlay = !this.isLobby && this.heat.state.stage !== 'finished';
    // A latecomer may have brought the face of a rival who is here.
    const seats = this.seats.map((seat, car): Seat => ({
      ...seat,
      driver: this.owners[car] ? 'remote' : 'bot',
    }));
    return seats.map(({ name, body, paint, side }, car) => ({
      name,
      body,
      paint,
      look: disguised(seats[car], seats).look,
      side,
      member: this.owners[car]?.id,
      // A result is its seat's owner's, whoever had the wheel at the end.
      isBotDriving: !this.owners[car] || (isInPlay && this.heat.isBotDriving(car)),
    }));
  }
}

function playersOf(people: readonly Person[]): Player[] {
  return people.map(({ name, body, paint, look }, car) => {
    return { car, driver: 'remote', name, body, paint, look };
  });
}
