import { length } from '../../../model/arithmetic';
import { edgeDistance } from '../../../model/deck';
import { NOBODY, type MatchEvent } from '../../../model/events';
import { TICKS_PER_SECOND, type Car, type MatchState } from '../../../model/state';
import { Feats } from './feats';

const TICK = 1 / TICKS_PER_SECOND;
const BRINK_METRES = 2;
/** Slower than this, in metres a second, a car is not reversing but rocking. */
const REVERSING_SPEED = 1;

/** What one driver did in a match, beyond what the rules count. Metres and seconds. */
export class DriverStats {
  /** How far a car that they rammed slid before it gripped, fell or was hit again. */
  longestShove = 0;
  /** The most knock-outs between two falls of their own. */
  bestStreak = 0;
  longestStay = 0;
  topSpeed = 0;
  distance = 0;
  reversed = 0;
  secondsAtBrink = 0;
  escapes = 0;
  revenges = 0;
  hitsTaken = 0;
  kicks = 0;
  /** Into the match; 0 for all but the driver who made its first knock-out. */
  firstBlood = 0;
}

/** What is still going on for a car. */
class Run {
  streak = 0;
  stay = 0;
  shover = NOBODY;
  shovedX = 0;
  shovedZ = 0;
}

/** Watches a match for its awards and prizes. */
export class MatchStats {
  readonly drivers: DriverStats[];
  /** False if some of the play went unseen, as it does for whoever joins a room late. */
  isWhole: boolean;
  private readonly runs: Run[];
  private readonly feats = new Feats();
  private tick: number;
  private playedSeconds = 0;
  private hasBled = false;

  constructor({ tick, stage, round, cars }: MatchState) {
    this.tick = tick;
    this.isWhole = stage === 'countdown' && round === 1;
    this.drivers = cars.map(() => new DriverStats());
    this.runs = cars.map(() => new Run());
  }

  /** Call it after every tick. */
  follow(state: MatchState): void {
    const { tick, stage, events, cars } = state;
    const isNext = tick === this.tick + 1;
    const isOpening = stage === 'countdown' && state.round === 1;
    if (!isNext && tick !== this.tick && !isOpening) this.isWhole = false;
    this.tick = tick;
    if (!isNext) return;
    if (stage === 'playing') this.playedSeconds += TICK;
    // The deciding fall comes on the tick that ends the play.
    else if (stage === 'countdown' || state.stageTicks > 0) return this.endShoves();
    for (let i = 0; i < cars.length; i++) this.watch(state, cars[i]);
    for (let i = 0; i < events.length; i++) this.note(events[i], state);
  }

  private endShoves(): void {
    for (let i = 0; i < this.runs.length; i++) this.runs[i].shover = NOBODY;
  }

  private watch(state: MatchState, car: Car): void {
    const stats = this.drivers[car.id];
    const run = this.runs[car.id];
    if (run.shover !== NOBODY) {
      const shover = this.drivers[run.shover];
      const slid = length(car.x - run.shovedX, car.z - run.shovedZ);
      shover.longestShove = Math.max(shover.longestShove, slid);
      if (car.struckTicks === 0) run.shover = NOBODY;
    }
    if (this.feats.hasSavedItself(state, car.id)) stats.escapes++;
    if (car.phase !== 'driving') return;
    const speed = length(car.vx, car.vz);
    const forward = car.vx * car.noseX + car.vz * car.noseZ;
    run.stay += TICK;
    stats.longestStay = Math.max(stats.longestStay, run.stay);
    stats.topSpeed = Math.max(stats.topSpeed, speed);
    stats.distance += speed * TICK;
    if (car.throttle < 0 && forward < -REVERSING_SPEED) stats.reversed -= forward * TICK;
    if (edgeDistance(state.arena, car.x, car.z) < BRINK_METRES) stats.secondsAtBrink += TICK;
  }

  private note(event: MatchEvent, { cars, tick }: MatchState): void {
    if (event.type === 'hit') {
      this.runs[event.car].shover = NOBODY;
      if (event.other === NOBODY) return;
      const run = this.runs[event.other];
      run.shover = event.car;
      run.shovedX = cars[event.other].x;
      run.shovedZ = cars[event.other].z;
      this.drivers[event.other].hitsTaken++;
    } else if (event.type === 'kick' && event.car !== NOBODY) {
      this.drivers[event.car].kicks++;
    } else if (event.type === 'kick-off') {
      this.endShoves();
    } else if (event.type === 'fall') {
      const run = this.runs[event.car];
      run.streak = run.stay = 0;
      if (event.by !== NOBODY) this.noteKnockout(event.by, event.car, tick);
    }
  }

  private noteKnockout(by: number, victim: number, tick: number): void {
    const stats = this.drivers[by];
    stats.bestStreak = Math.max(stats.bestStreak, ++this.runs[by].streak);
    if (this.feats.isFoe(by, victim)) stats.revenges++;
    this.feats.judgeKnockout(by, victim, tick);
    if (!this.hasBled) stats.firstBlood = this.playedSeconds;
    this.hasBled = true;
  }
}
