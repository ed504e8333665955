import type {
  Arena,
  Car,
  CarPhase,
  Goal,
  Hill,
  MatchStage,
  MatchState,
  Obstacle,
  Pickup,
  Spot,
} from '../../model/state';
import { TICKS_PER_SECOND } from '../../model/state';
import { boostStageOf } from '../../model/boosts';
import { createArena } from '../../model/arenas';
import { copyArena } from '../../model/copy';
import { TUNING } from '../../model/tuning';
import { NOBODY } from '../../model/events';
import { mix, turnBetween } from '../../model/arithmetic';

/** So many of a timed match's last seconds are counted out. */
export const COUNTED_SECONDS = 10;

export interface CarPicture {
  x: number;
  y: number;
  z: number;
  heading: number;
  vx: number;
  vz: number;
  /** The wheel's position, from -1 to 1. */
  steer: number;
  phase: CarPhase;
  phaseSeconds: number;
  /** How far the boost has recharged, from 0 to 1. */
  charge: number;
  /** In a dash; a double one has a gap between. */
  boosting: boolean;
  /** Digging in before a slam. */
  windingUp: boolean;
  struck: boolean;
  shielded: boolean;
  heavy: boolean;
  score: number;
}

export interface BallPicture {
  x: number;
  /** Of its underside: 0 while it rolls, and below that once it has gone through a goal. */
  y: number;
  z: number;
}

export interface HillPicture extends Omit<Hill, 'ticksLeft'> {
  /** Until it moves. */
  secondsLeft: number;
}

/**
 * One instant of a match: all that is drawn or heard, besides events. A live match and a replay
 * both hand the view these. Their makers reuse them, so copy what must outlive a frame.
 */
export interface Picture {
  /** Since the match began; it stands still in a pause and crawls in slow motion. */
  seconds: number;
  stage: MatchStage;
  clockSeconds: number;
  round: number;
  arena: Arena;
  cars: CarPicture[];
  obstacles: Obstacle[];
  pickups: Pickup[];
  /** In football, one for each side, in their order. A side's score is that of any of its cars. */
  goals: Goal[];
  ball: BallPicture | undefined;
  hill: HillPicture | undefined;
}

export function createPicture(): Picture {
  return {
    seconds: 0,
    stage: 'countdown',
    clockSeconds: 0,
    round: 1,
    arena: { ...createArena('canyon'), radius: 0, fullRadius: 0, safeRadius: 0 },
    cars: [],
    obstacles: [],
    pickups: [],
    goals: [],
    ball: undefined,
    hill: undefined,
  };
}

/** The one car with the most points; NOBODY in a tie, or while no one has any. */
export function soleLeaderIn({ cars }: Picture): number {
  let leader = NOBODY;
  let best = 0;
  for (let id = 0; id < cars.length; id++) {
    if (cars[id].score >= best) leader = cars[id].score > best ? id : NOBODY;
    best = Math.max(best, cars[id].score);
  }
  return leader;
}

/** What the match is played for just now, if that is a thing on the deck. */
export function objectiveOf({ ball, hill }: Picture): Spot | undefined {
  return ball && ball.y >= 0 ? ball : hill;
}

function captureCar(car: Car, into: CarPicture): void {
  into.x = car.x;
  into.y = car.y;
  into.z = car.z;
  into.heading = car.heading;
  into.vx = car.vx;
  into.vz = car.vz;
  into.steer = car.steer;
  into.phase = car.phase;
  into.phaseSeconds = car.phaseTicks / TICKS_PER_SECOND;
  into.charge = Math.max(0, 1 - car.cooldownTicks / TUNING.boostCooldownTicks);
  const stage = boostStageOf(car);
  into.boosting = stage === 'dash';
  into.windingUp = stage === 'wind-up';
  into.struck = car.struckTicks > 0;
  into.shielded = car.shieldTicks > 0;
  into.heavy = car.heavyTicks > 0;
  into.score = car.score;
}

function captureBall(ball: BallPicture, into = {} as BallPicture): BallPicture {
  into.x = ball.x;
  into.y = ball.y;
  into.z = ball.z;
  return into;
}

function captureHill(hill: Hill, into = {} as HillPicture): HillPicture {
  into.x = hill.x;
  into.z = hill.z;
  into.radius = hill.radius;
  into.nextX = hill.nextX;
  into.nextZ = hill.nextZ;
  into.secondsLeft = hill.ticksLeft / TICKS_PER_SECOND;
  into.holder = hill.holder;
  into.isContested = hill.isContested;
  return into;
}

function copyAll<T extends object>(items: readonly T[], into: T[]): void {
  for (let i = 0; i < items.length; i++) Object.assign((into[i] ??= {} as T), items[i]);
  into.length = items.length;
}

/** Makes `into` a picture of the match as it stands, reusing its objects. */
export function capturePicture(state: MatchState, into: Picture): void {
  into.seconds = state.tick / TICKS_PER_SECOND;
  into.stage = state.stage;
  into.clockSeconds = state.clockTicks / TICKS_PER_SECOND;
  into.round = state.round;
  copyArena(state.arena, into.arena);
  for (let i = 0; i < state.cars.length; i++) {
    captureCar(state.cars[i], (into.cars[i] ??= {} as CarPicture));
  }
  into.cars.length = state.cars.length;
  copyAll(state.obstacles, into.obstacles);
  copyAll(state.pickups, into.pickups);
  copyAll(state.goals, into.goals);
  into.ball = state.ball && captureBall(state.ball, into.ball);
  into.hill = state.hill && captureHill(state.hill, into.hill);
}

/** Winds a picture back toward the one a tick before it, by a share of that tick. */
export function windBack(picture: Picture, before: Picture, share: number): void {
  picture.seconds = mix(picture.seconds, before.seconds, share);
  if (picture.round !== before.round) return;
  picture.arena.radius = mix(picture.arena.radius, before.arena.radius, share);
  picture.arena.safeRadius = mix(picture.arena.safeRadius, before.arena.safeRadius, share);
  const { tiles } = picture.arena;
  for (let i = 0; i < tiles.length; i++) {
    if (tiles[i] > 0) tiles[i] = mix(tiles[i], before.arena.tiles[i], share);
  }
  for (let i = 0; i < picture.cars.length; i++) {
    const car = picture.cars[i];
    const was = before.cars[i];
    // A car that starts to drop has been put somewhere new.
    if (car.phase === 'dropping' && was.phase !== 'dropping') continue;
    car.x = mix(car.x, was.x, share);
    car.y = mix(car.y, was.y, share);
    car.z = mix(car.z, was.z, share);
    car.heading += turnBetween(car.heading, was.heading) * share;
    if (car.phase === was.phase) car.phaseSeconds = mix(car.phaseSeconds, was.phaseSeconds, share);
  }
  const { ball } = picture;
  // A ball that was in the canyon has been put somewhere new.
  if (ball && before.ball && (before.ball.y >= 0 || ball.y < 0)) {
    ball.x = mix(ball.x, before.ball.x, share);
    ball.y = mix(ball.y, before.ball.y, share);
    ball.z = mix(ball.z, before.ball.z, share);
  }
  for (let i = 0; i < picture.obstacles.length; i++) {
    const obstacle = picture.obstacles[i];
    obstacle.heading += turnBetween(obstacle.heading, before.obstacles[i].heading) * share;
  }
}
