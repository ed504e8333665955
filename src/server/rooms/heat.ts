import { createBot } from '../../control/bots/bot';
import type { Driver } from '../../control/bots/driver';
import { RelayWriter } from '../../control/formats/rooms/wire';
import type { Orders } from '../../control/session/predicted-session';
import type { Seat } from '../../control/session/seats';
import { isMatchOver } from '../../control/session/session';
import { idleCommand, quantise, type Command } from '../../model/command';
import { hashState } from '../../model/hash';
import { step } from '../../model/match';
import { TICKS_PER_SECOND, type MatchState } from '../../model/state';

/** A person who has been silent this long is stood in for. */
const PATIENCE_TICKS = TICKS_PER_SECOND;
/** A client may order no further ahead than this. */
const HORIZON_TICKS = TICKS_PER_SECOND;
/** A bot's command is held for this many ticks, which halves what must be relayed. */
const BOT_HOLD_TICKS = 2;
const HANDS_OFF = idleCommand();

interface Wheel {
  bot: Driver;
  /** In order of tick. */
  orders: { tick: number; command: Command }[];
  /** The tick from which the bot drives, unless more orders come. */
  botFromTick: number;
}

/** One match or one lobby, as the server plays it. It alone decides what happened. */
export class Heat {
  readonly relay: RelayWriter;
  private readonly wheels: Wheel[];
  private readonly commands: Command[];
  /** The bots hold on to this list, so it is edited in place. */
  private readonly people: number[] = [];

  constructor(
    readonly state: MatchState,
    seats: readonly Seat[],
    /** What each car was last asked, where the heat carries on from another. */
    carried: readonly (Command | undefined)[] = [],
  ) {
    const { people } = this;
    const { seed, practice } = state.setup;
    this.relay = new RelayWriter(seats.length);
    this.commands = this.relay.last.map((last, car) => ({ ...Object.assign(last, carried[car]) }));
    this.wheels = seats.map(({ bot, driver }, carId) => ({
      // On a free drive, a car that no one drives stands still.
      bot: practice ? idleCommand : createBot({ ...bot, carId, seed, people }),
      orders: [],
      botFromTick: driver === 'bot' ? 0 : state.tick + PATIENCE_TICKS,
    }));
  }

  isBotDriving(car: number): boolean {
    return this.state.tick >= this.wheels[car].botFromTick;
  }

  order(car: number, { firstTick, commands }: Pick<Orders, 'firstTick' | 'commands'>): void {
    const { tick: now } = this.state;
    const wheel = this.wheels[car];
    wheel.botFromTick = commands.length > 0 ? now + PATIENCE_TICKS : 0;
    // Newer orders take the place of older ones for the same ticks.
    wheel.orders = wheel.orders.filter(({ tick }) => commands.length > 0 && tick < firstTick);
    commands.forEach((command, at) => {
      const tick = firstTick + at;

      const hasRoom = tick <= now + HORIZON_TICKS && wheel.orders.length < 2 * HORIZON_TICKS;
      if (hasRoom) wheel.orders.push({ tick, command });
    });
  }

  tick(): void {
    const { state, commands, people } = this;
    if (isMatchOver(state)) return;
    people.length = 0;
    for (let car = 0; car < commands.length; car++) if (!this.isBotDriving(car)) people.push(car);
    for (let car = 0; car < commands.length; car++) {
      if (people.includes(car)) this.obeyPerson(car);
      else this.obeyBot(car);
    }
    step(state, commands);
    const isHashDue = state.tick % TICKS_PER_SECOND === 0 || isMatchOver(state);
    this.relay.add(commands, isHashDue ? parseInt(hashState(state), 16) : undefined);
  }

  /** A missing command repeats the last. A late one counts from now, and its boost is not lost. */
  private obeyPerson(car: number): void {
    const { orders } = this.wheels[car];
    let boost = false;
    while (orders.length > 0 && orders[0].tick <= this.state.tick + 1) {
      const [{ command }] = orders.splice(0, 1);
      boost ||= command.boost;
      quantise(command, this.commands[car]).boost = boost;
    }
  }

  private obeyBot(car: number): void {
    const { state } = this;
    const wanted = state.stage === 'finished' ? HANDS_OFF : this.wheels[car].bot(state);
    if (state.tick % BOT_HOLD_TICKS === 0) quantise(wanted, this.commands[car]);
    this.commands[car].boost = wanted.boost;
  }
}
