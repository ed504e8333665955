import type { MatchEvent } from './events';
import type { Random } from './random';
import type { ArenaId, BodyId, MatchSetup, PickupKind } from './setup';

export const TICKS_PER_SECOND = 100;

export type CarPhase = 'driving' | 'falling' | 'dropping' | 'out';
export type MatchStage = 'countdown' | 'playing' | 'round-over' | 'finished';

/** A point on the plane of the deck. */
export interface Spot {
  x: number;
  z: number;
}

/** Metres and seconds, y up, with the deck at y = 0 and its centre at x = z = 0. */
export interface Car {
  id: number;
  /** Its team, 0 or 1. In a free-for-all each car is a side of its own, and this is its id. */
  side: number;
  body: BodyId;
  /** Its body's figures, as multiples of the classic car's. */
  mass: number;
  pace: number;
  grip: number;
  /** The deck's hold on its tyres, as a multiple of the canyon's. */
  traction: number;
  x: number;
  y: number;
  z: number;
  /** The nose points along (sin, cos) in (x, z). */
  heading: number;
  /** The sine and cosine of `heading`. */
  noseX: number;
  noseZ: number;
  vx: number;
  vy: number;
  vz: number;
  /** Radians a second, from hits; steering comes on top. */
  spin: number;
  /** The wheel's eased position, from -1 to 1. */
  steer: number;
  /** The pedal, as last commanded. */
  throttle: number;
  /** A dropping car comes straight down on its x and z. */
  phase: CarPhase;
  /** Ticks since the phase began. */
  phaseTicks: number;
  /** Each of these counts down to 0. */
  boostTicks: number;
  cooldownTicks: number;
  struckTicks: number;
  shieldTicks: number;
  heavyTicks: number;
  /** While this lasts, the boost recharges faster. */
  refillTicks: number;
  /** While this lasts, an early press of boost is remembered. */
  boostQueuedTicks: number;
  /** While this lasts, a fall is `lastHitter`'s knock-out. */
  creditTicks: number;
  lastHitter: number;
  /** In football, its side's goals. */
  score: number;
  /** Those that it scored itself. */
  goals: number;
  ownGoals: number;
  /** Ticks spent alone in the hill's ring. */
  hillTicks: number;
  knockouts: number;
  falls: number;
  ownFalls: number;
  hits: number;
  boosts: number;
  /** Pick-ups. */
  collected: number;
}

/** The deck as it is just now. Radii are of hexagons that cut it, from centre to corner. */
export interface Arena {
  id: ArenaId;
  radius: number;
  fullRadius: number;
  /** Deck outside this is about to go; it equals `radius` when none is. */
  safeRadius: number;
  /** A hexagonal hole in the middle, turned like the deck; 0 for none. */
  holeRadius: number;
  /**
   * For each of the layout's loose tiles, the ticks since it cracked, or 0 while it is whole. The
   * tuning says when it drops, starts to rise and is back. Where none comes back it stops short.
   */
  tiles: number[];
  /** For each of the layout's sections of rail, the hard hits that it has taken. */
  rails: number[];
}

/**
 * A capsule along `heading`. A post or bumper is one of no length. An obstacle shrinks as the edge
 * nears it, and is gone while its radius is 0.
 */
export interface Obstacle {
  kind: 'bumper' | 'sweeper';
  x: number;
  z: number;
  heading: number;
  /** Radians a second. */
  spin: number;
  halfLength: number;
  radius: number;
}

/** It never changes once it is set out, so copies of a state share it. */
export interface Pickup {
  kind: PickupKind;
  x: number;
  z: number;
}

/** It collides as a disc on the deck's plane, and passes over the cars while it is high. */
export interface Ball {
  x: number;
  /** Of its underside, so 0 while it rolls. */
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
  /** Ticks since it left the deck for good; 0 while it is in play. */
  fallTicks: number;
  /** Whose goal or own goal it would be, or NOBODY. */
  kicker: number;
  /** Ticks since the kicker touched it, and since it last made a `kick` event. */
  kickerTicks: number;
  quietTicks: number;
  /** Where it was `stillTicks` ago; it has stayed near there since. */
  stillX: number;
  stillZ: number;
  stillTicks: number;
}

/** The middle of a gap in the rails, which lies across the pitch's length. */
export interface Goal extends Spot {
  /** The side that defends it. */
  side: number;
  halfWidth: number;
}

/** The ring that scores in king of the hill. A car is in it when its centre is. */
export interface Hill extends Spot {
  radius: number;
  /** Where it goes in `ticksLeft`. */
  nextX: number;
  nextZ: number;
  ticksLeft: number;
  /** The car that is alone in it, or NOBODY. */
  holder: number;
  isContested: boolean;
}

/** Plain data throughout, so that it can be cloned. */
export interface MatchState {
  setup: MatchSetup;
  tick: number;
  stage: MatchStage;
  /** Ticks since the stage began. */
  stageTicks: number;
  /** What a match's clock shows: ticks left in a mode that counts seconds, else ticks played. */
  clockTicks: number;
  /** From 1; survival has several, and each kick-off in football begins one. */
  round: number;
  /** NOBODY until the match is finished. Of a winning team, its best car: see `hasWon`. */
  winner: number;
  /** Ticks played since the last fall, or since the round or sudden death began. */
  calmTicks: number;
  /** Whether a tie is being played off, and for how long it has been. */
  suddenDeath: boolean;
  suddenDeathTicks: number;
  /** Ticks until the next pick-up appears. */
  pickupTicks: number;
  random: Random;
  arena: Arena;
  /** For each loose tile, the ticks that it has borne a car. */
  tileWear: number[];
  cars: Car[];
  obstacles: Obstacle[];
  pickups: Pickup[];
  /** In football, one for each side, in their order; otherwise none. */
  goals: Goal[];
  ball?: Ball;
  hill?: Hill;
  /** What happened in the last tick. */
  events: MatchEvent[];
}

/** All that physics acts on: a match, or a bot's silent forecast of a few of its cars. */
export type Rink = Pick<MatchState, 'arena' | 'cars' | 'obstacles' | 'ball'> & {
  goals?: Goal[];
  events?: MatchEvent[];
};
