import { clamp } from '../../model/arithmetic';
import { idleCommand, quantise, type Command } from '../../model/command';
import { NOBODY } from '../../model/events';
import { hashState } from '../../model/hash';
import { MAX_CARS } from '../../model/setup';
import { TICKS_PER_SECOND, type MatchState } from '../../model/state';
import { TUNING } from '../../model/tuning';
import { CommandLog, MOST_PREDICTED_TICKS } from './command-log';
import { Corrections } from './corrections';
import type { EventFeed } from './event-log';
import { capturePicture, createPicture, windBack } from './picture';
import { carsDrivenBy, type Seat } from './seats';
import type { ServerClock } from './server-clock';
import { dramaOf, isMatchOver, type Hands, type Session } from './session';
import { isShared, type Show, type Watching } from './show';
import { Timeline } from './timeline';

/** What a client sends. Any car of its own that gets no commands is left to a bot. */
export interface Orders {
  stamp: number;
  firstTick: number;
  /** In rising order. */
  cars: readonly number[];
  /** For each tick in turn, one for each of `cars`. */
  commands: Command[];
}

/** What the server sends: the next ticks, for good, and the last stamp that it got. */
export interface Relay {
  ticks: { commands: readonly Command[]; hash?: number }[];
  echo?: { stamp: number; ticksAgo: number };
}

export interface Uplink {
  send(orders: Orders): void;
  /** The state differs from the server's, which must send its own. */
  onDesync(): void;
}

/** A watcher stays this far behind the news, so that it plays evenly. */
const WATCHING_LAG_TICKS = 6;
/** People steer by a big screen's picture, so it stays closer, and guesses when the news is late. */
const BIG_SCREEN_LAG_TICKS = 1;
/** Twelve cars' commands for this many ticks fit in one message. */
const MOST_TICKS_IN_ORDERS = 12;
/** The clock runs this much fast for each tick that it is behind, up to a limit; or else it jumps. */
const STRETCH = { perTick: 0.02, most: 0.15, jumpTicks: 12 };
const MOST_TICKS_A_FRAME = 25;
const TICKS_BETWEEN_ORDERS = 2;
const IDLE_TICKS_BETWEEN_ORDERS = 10;
/** A car that is only guessed to be over the edge rolls on, until the server says so. */
const ON_AIR = { phase: 'driving', y: 0 } as const;
const WATCHING = { driver: { style: 'player' }, onlooker: { style: 'orbit' } } as const;

/** A session on a server's clock. It plays ahead of what it knows, so that a press shows at once. */
export class PredictedSession implements Session {
  readonly picture = createPicture();
  readonly corrections = new Corrections();
  readonly canPause = false;
  readonly canSkip = false;
  canRestart = false;
  /** Unheeded: no one's hit stops the others' clock. */
  holdsOnHits = false;
  readonly seats: Seat[] = [];
  localCars: readonly number[] = [];
  cuts = 0;
  /** Drives in place of the player's hands. */
  autopilot?: Hands;

  private readonly timeline: Timeline;
  private own = new CommandLog(MAX_CARS);
  private readonly guess: Command[] = [];
  private readonly listeners: ((state: MatchState) => void)[] = [];
  private readonly before = createPicture();
  /** Ticks that have come, and are yet to be played. */
  private readonly news: Relay['ticks'] = [];
  /** How long each car was shown on air, so that its fall can be shown from the start. */
  private readonly secondsOnAir: number[] = [];
  private lastCommands: readonly Command[] = [];
  private unsent: Command[] = [];
  private unsentTicks = 0;
  /** The moment on show, in ticks. */
  private position = 0;
  /** The first and last ticks of the unbroken run of orders that is under way. */
  private firstOrderedTick = Infinity;
  private orderedTick = 0;
  private ranAt: number;
  private sentAt = -Infinity;
  private isAway = true;
  private isOutOfStep = false;

  constructor(
    state: MatchState,
    commands: readonly Command[],
    private readonly clock: ServerClock,
    private readonly uplink: Uplink,
  ) {
    this.timeline = new Timeline(state.setup);
    this.ranAt = clock.ticks;
    this.restore(state, commands);
  }

  get state(): MatchState {
    return this.timeline.confirmed;
  }

  get events(): EventFeed {
    return this.timeline.events;
  }

  get lineup(): readonly Seat[] {
    return this.seats;
  }

  get followedCar(): number {
    return this.localCars[0] ?? NOBODY;
  }

  get camera(): Watching {
    return this.followedCar === NOBODY && !isShared(this) ? WATCHING.onlooker : WATCHING.driver;
  }

  get drama(): Show['drama'] {
    return dramaOf(this.state);
  }

  get isOver(): boolean {
    return isMatchOver(this.state);
  }

  /** The others play on, so all that a pause does is leave this car to a bot. */
  setPaused(isPaused: boolean): void {
    this.isAway = isPaused;
  }

  skip(): void {}

  /** The server says who sits where. */
  seat(seats: readonly Seat[]): void {
    this.seats.splice(0, Infinity, ...seats);
    const localCars = carsDrivenBy(seats, 'local');
    if (String(localCars) === String(this.localCars)) return;
    this.flush();
    this.localCars = localCars;
    this.firstOrderedTick = Infinity;
  }

  onTick(listener: (state: MatchState) => void): void {
    this.listeners.push(listener);
  }

  /** Takes the server's exact state in place of its own. */
  restore(state: MatchState, commands: readonly Command[]): void {
    this.confirmUntil(Infinity);
    this.timeline.restore(state);
    this.lastCommands = commands;
    this.isOutOfStep = false;
    this.position = Math.max(this.position, state.tick);
    capturePicture(this.state, this.before);
    capturePicture(this.state, this.picture);
    for (const listener of this.listeners) listener(this.state);
  }

  hear({ ticks, echo }: Relay): void {
    this.news.push(...ticks);
    if (echo) this.clock.hear(echo.stamp, this.heardTick - echo.ticksAgo, echo.ticksAgo);
    // A hidden page has no frames, and must still keep up, to the very end.
    const isHidden = this.clock.ticks - this.ranAt > MOST_PREDICTED_TICKS;
    if (isHidden) this.confirmUntil(Infinity);
  }

  run(seconds: number, hands: Hands): void {
    const { timeline, picture } = this;
    const lastTick = Math.floor(this.position);
    const { round } = picture;
    this.moveClock();
    const tick = Math.floor(this.position);
    this.learn();
    for (let next = Math.max(lastTick, tick - MOST_TICKS_A_FRAME) + 1; next <= tick; next++) {
      if (this.isDriving) this.order(next + this.clock.inputDelayTicks, this.autopilot ?? hands);
      this.reach(next);
    }
    this.send();

    capturePicture(timeline.latest, picture);
    if (timeline.latest.tick === tick) windBack(picture, this.before, 1 - (this.position - tick));
    this.showOnlyWhatIsCertain();
    this.corrections.apply(picture, seconds);
    if (picture.round !== round) this.cuts++;
  }

  /** No one hurries the server's clock. */
  advance(_ticks: number, hands: Hands): void {
    this.run(0, hands);
  }

  private get heardTick(): number {
    return this.state.tick + this.news.length;
  }

  private get playsAhead(): boolean {
    return this.followedCar !== NOBODY && this.clock.dueTick !== undefined;
  }

  private get isDriving(): boolean {
    return this.playsAhead && !this.isAway && !this.isOver;
  }

  private moveClock(): void {
    const { clock } = this;
    const { ticks, dueTick = 0 } = clock;
    const passed = ticks - this.ranAt;
    // One tick more, since a command may wait that long for the next to go with it.
    const goal = this.playsAhead
      ? dueTick + 1 - clock.inputDelayTicks
      : this.heardTick - (isShared(this) ? BIG_SCREEN_LAG_TICKS : WATCHING_LAG_TICKS);
    const lag = goal - this.position - passed;
    this.ranAt = ticks;
    // After the server has stalled, orders must begin again from where it now is.
    if (lag < -STRETCH.jumpTicks) this.forgetOrders();
    const isFirstFrame = this.sentAt === -Infinity;
    if (isFirstFrame || Math.abs(lag) > STRETCH.jumpTicks) this.position = goal;
    else this.position += passed * (1 + clamp(lag * STRETCH.perTick, -STRETCH.most, STRETCH.most));
  }

  /** Plays again, on what has been heard, up to the tick that is on show. */
  private learn(): void {
    const { timeline, corrections } = this;
    const { tick } = timeline.latest;
    if (this.news.length === 0 || tick === this.state.tick) return;
    corrections.note(timeline.latest);
    timeline.rewind();
    this.reach(tick);
    corrections.settle(timeline.latest);
  }

  private reach(tick: number): void {
    const { timeline } = this;
    while (timeline.latest.tick < tick && !this.isOver) {
      const next = timeline.latest.tick + 1;
      const mayGuess =
        (this.playsAhead || isShared(this)) && next - this.state.tick <= MOST_PREDICTED_TICKS;
      if (this.news.length === 0 && !mayGuess) return;
      if (next === tick) capturePicture(timeline.latest, this.before);
      if (this.news.length > 0) this.confirmUntil(next);
      else timeline.predict(this.guessFor(next));
    }
  }

  private confirmUntil(tick: number): void {
    const { state, listeners } = this;
    while (state.tick < tick && this.news.length > 0) {
      const [{ commands, hash }] = this.news.splice(0, 1);
      this.timeline.confirm(commands);
      this.lastCommands = commands;
      if (hash !== undefined && !this.isOutOfStep && hash !== parseInt(hashState(state), 16)) {
        this.isOutOfStep = true;
        this.uplink.onDesync();
      }
      for (let i = 0; i < listeners.length; i++) listeners[i](state);
    }
  }

  /** Everyone else goes on as they were. */
  private guessFor(tick: number): readonly Command[] {
    const { guess, lastCommands } = this;
    for (let car = 0; car < lastCommands.length; car++) guess[car] = lastCommands[car];
    if (!this.isDriving || tick < this.firstOrderedTick) return guess;
    const own = this.own.at(tick);
    for (const car of this.localCars) guess[car] = own[car];
    return guess;
  }

  private order(tick: number, hands: Hands): void {
    if (tick <= this.orderedTick) return;
    if (tick > this.orderedTick + 1 || tick < this.firstOrderedTick) {
      this.flush();
      this.firstOrderedTick = tick;
    }
    for (const car of this.localCars) {
      const command = quantise(hands(car, this.timeline.latest), idleCommand());
      this.own.add(car, tick, command);
      this.unsent.push(command);
    }
    this.orderedTick = tick;
    if (++this.unsentTicks >= MOST_TICKS_IN_ORDERS) this.flush();
  }

  private forgetOrders(): void {
    this.own = new CommandLog(MAX_CARS);
    this.unsent = [];
    this.unsentTicks = 0;
    this.firstOrderedTick = Infinity;
    this.orderedTick = 0;
  }

  private send(): void {
    const isDue = this.isDriving
      ? this.unsentTicks >= TICKS_BETWEEN_ORDERS
      : this.clock.ticks - this.sentAt >= IDLE_TICKS_BETWEEN_ORDERS;
    if (!isDue) return;
    if (!this.isDriving) this.unsent = [];
    this.flush(true);
  }

  private flush(evenIfEmpty = false): void {
    const commands = this.unsent;
    if (commands.length === 0 && !evenIfEmpty) return;
    const firstTick = this.orderedTick + 1 - this.unsentTicks;
    this.unsent = [];
    this.unsentTicks = 0;
    this.sentAt = this.clock.ticks;
    this.uplink.send({ stamp: this.clock.stamp, firstTick, cars: this.localCars, commands });
  }

  /** A score, a fall, or the spot where a car comes back, must never be shown and then changed. */
  private showOnlyWhatIsCertain(): void {
    const { cars } = this.state;
    for (let id = 0; id < cars.length; id++) {
      const shown = this.picture.cars[id];
      shown.score = cars[id].score;
      if (cars[id].phase !== 'falling') {
        this.secondsOnAir[id] = shown.phase === 'falling' ? shown.phaseSeconds : 0;
        if (shown.phase === 'falling') Object.assign(shown, ON_AIR);
      } else if (shown.phase === 'falling') {
        shown.phaseSeconds = Math.max(0, shown.phaseSeconds - (this.secondsOnAir[id] ?? 0));
      } else {
        const { x, y, z, phase } = cars[id];
        const phaseSeconds = TUNING.fallTicks / TICKS_PER_SECOND;
        Object.assign(shown, { x, y, z, phase, phaseSeconds });
      }
    }
  }
}
