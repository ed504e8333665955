import type { Command } from '../../model/command';
import { NOBODY } from '../../model/events';
import type { MatchSetup } from '../../model/setup';
import { TICKS_PER_SECOND, type MatchState } from '../../model/state';
import { createBot } from '../bots/bot';
import type { Driver } from '../bots/driver';
import { CommandLog, LOGGED_TICKS, MOST_PREDICTED_TICKS } from './command-log';
import type { EventLog } from './event-log';
import { HitHold } from './hit-hold';
import { capturePicture, createPicture, windBack } from './picture';
import { carsDrivenBy, type DriverKind, type Seat } from './seats';
import { dramaOf, isMatchOver, type Hands, type Session } from './session';
import type { Show, Watching } from './show';
import { Timeline } from './timeline';

/** Keeps a whole number of ticks from rounding down to one fewer. */
const ROUNDING = 1e-6;
const SLOW_MOTION = { ticks: 45, speed: 0.3 };
const SKIPPING_SPEED = 15;
const WATCHING = { driver: { style: 'player' }, onlooker: { style: 'tour' } } as const;

/** A session on this device's clock. It runs the bots, and guesses at remote seats until it hears. */
export class LocalSession implements Session {
  readonly seats: Seat[];
  readonly picture = createPicture();
  localCars: readonly number[] = [];
  /** It stays with a car whose player has handed it to a bot. */
  followedCar = NOBODY;
  quarry: number | undefined;
  cuts = 0;
  /** Lets each local seat's own bot drive it. */
  autopilot = false;
  holdsOnHits = false;
  /** Has the last word on each command that is decided here, as a coach does. */
  temper?: (car: number, state: MatchState, command: Command) => Command;

  private readonly timeline: Timeline;
  private readonly commands: CommandLog;
  private readonly bots: Driver[];
  /** The bots hold on to this list, so it is edited in place. */
  private readonly people: number[] = [];
  private readonly listeners: ((state: MatchState) => void)[] = [];
  private readonly hold = new HitHold();
  private readonly before = createPicture();
  /** The part of a tick that has passed since the last one. */
  private overflow = 0;
  private isPaused = false;
  private isSkipping = false;
  private hasNews = false;

  constructor(setup: MatchSetup, seats: readonly Seat[]) {
    const { people } = this;
    this.seats = seats.map((seat) => ({ ...seat }));
    this.timeline = new Timeline(setup);
    this.commands = new CommandLog(seats.length);
    this.bots = seats.map(({ bot }, carId) =>
      createBot({ ...bot, carId, seed: setup.seed, people }),
    );
    this.countDrivers();
    capturePicture(this.state, this.before);
    capturePicture(this.state, this.picture);
  }

  get state(): MatchState {
    return this.timeline.confirmed;
  }

  get events(): EventLog {
    return this.timeline.events;
  }

  get lineup(): readonly Seat[] {
    return this.seats;
  }

  get camera(): Watching {
    return this.followedCar === NOBODY ? WATCHING.onlooker : WATCHING.driver;
  }

  get drama(): Show['drama'] {
    return this.people.length === 0 ? 'none' : dramaOf(this.state);
  }

  get isOver(): boolean {
    return isMatchOver(this.state);
  }

  get canPause(): boolean {
    return this.people.length === this.localCars.length;
  }

  get canRestart(): boolean {
    return this.canPause;
  }

  get canSkip(): boolean {
    const { stage, cars } = this.state;
    if (this.isSkipping || stage !== 'playing' || !this.canPause) return false;
    for (let i = 0; i < this.localCars.length; i++) {
      if (cars[this.localCars[i]].phase !== 'out') return false;
    }
    return this.localCars.length > 0;
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused && this.canPause;
  }

  skip(): void {
    this.isSkipping ||= this.canSkip;
  }

  /** Gives a seat to another driver, from the next tick. */
  handOver(car: number, driver: DriverKind): void {
    this.seats[car].driver = driver;
    this.countDrivers();
  }

  /**
   * A remote seat's command for a tick. They must come in order: a tick that is left out repeats the
   * one before it. One for a tick that is already known, or far ahead, is dropped.
   */
  receive(car: number, tick: number, command: Command): void {
    if (this.seats[car].driver !== 'remote' || tick >= this.state.tick + LOGGED_TICKS) return;
    this.commands.add(car, tick, command);
    this.hasNews = true;
  }

  onTick(listener: (state: MatchState) => void): void {
    this.listeners.push(listener);
  }

  run(seconds: number, hands: Hands): void {
    if (this.isPaused) return;
    if (!this.holdsOnHits || !this.canPause) this.hold.cancel();
    const passed = this.hold.take(seconds, this.state.tick);
    const due = this.overflow + passed * this.speed * TICKS_PER_SECOND;
    const ticks = Math.floor(due + ROUNDING);
    this.overflow = Math.max(0, due - ticks);
    this.play(ticks, hands);
    windBack(this.picture, this.before, 1 - this.overflow);
  }

  advance(ticks: number, hands: Hands): void {
    if (this.isPaused) return;
    this.play(ticks, hands);
    this.hold.cancel();
    capturePicture(this.timeline.latest, this.before);
  }

  /** Time is bent only when no one elsewhere shares it. */
  private get speed(): number {
    const { stage, stageTicks } = this.state;
    if (!this.canPause) return 1;
    if (stage === 'finished' && stageTicks < SLOW_MOTION.ticks) return SLOW_MOTION.speed;
    return this.isSkipping ? SKIPPING_SPEED : 1;
  }

  private countDrivers(): void {
    this.localCars = carsDrivenBy(this.seats, 'local');
    this.followedCar = this.localCars[0] ?? this.followedCar;
    this.people.splice(0, Infinity, ...carsDrivenBy(this.seats, 'local', 'remote'));
  }

  private play(ticks: number, hands: Hands): void {
    const { timeline, picture } = this;
    const { round } = picture;
    for (let left = ticks; left > 0 && !this.isOver; left--) {
      if (left === 1) capturePicture(timeline.latest, this.before);
      this.tick(hands);
    }
    capturePicture(timeline.latest, picture);
    if (picture.round !== round) this.cuts++;
  }

  private tick(hands: Hands): void {
    const { timeline, commands, seats, state } = this;
    const { latest } = timeline;
    const mustWait = latest.tick - state.tick >= MOST_PREDICTED_TICKS;
    const tick = mustWait ? latest.tick : latest.tick + 1;
    for (let car = 0; car < seats.length; car++) {
      if (seats[car].driver === 'remote' || commands.knows(car, tick)) continue;
      commands.add(car, tick, this.decide(car, latest, hands));
    }

    if (this.hasNews) timeline.rewind();
    this.hasNews = false;
    const certainTick = Math.min(tick, commands.completeTick);
    while (state.tick < certainTick && !this.isOver) this.confirm();
    while (timeline.latest.tick < tick) timeline.predict(commands.at(timeline.latest.tick + 1));
  }

  private decide(car: number, state: MatchState, hands: Hands): Command {
    const isBots = this.seats[car].driver === 'bot' || this.autopilot;
    const command = isBots ? this.bots[car](state) : hands(car, state);
    return this.temper?.(car, state, command) ?? command;
  }

  private confirm(): void {
    const { state, listeners } = this;
    this.timeline.confirm(this.commands.at(state.tick + 1));
    this.hold.notice(state, this.localCars);
    this.isSkipping &&= state.stage === 'playing';
    for (let i = 0; i < listeners.length; i++) listeners[i](state);
  }
}
