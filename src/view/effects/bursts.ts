import type { Rgb } from '../../control/formats/cars/model-data';
import { mix } from '../../model/arithmetic';
import type { RecordPool } from './record-pool';
import { DECAL, PUFF, SPARK } from './record-kinds';
import { DUST, EMBER, PAINT_TINTS, WHITE } from './tints';

const PUFFS_PER_HIT = 30;
/** How many records each pool holds. */
export const CAPACITY = { smoke: 6 * PUFFS_PER_HIT, sparks: 512, tracks: 384 };

const FULL_TURN = 2 * Math.PI;
const BUMPER_HEIGHT = 0.45;
/** Gentler hits have no star, or a scrum would be nothing but stars. */
const STAR_STRENGTH = 0.3;
const STAR_HEIGHT = 0.9;
const SPARK_GRAVITY = 14;
const CONFETTI_PIECES = 320;
const GOAL_CONFETTI_PIECES = 200;
const GOAL_WAVE_METRES = 11;

export interface Pools {
  smoke: RecordPool;
  sparks: RecordPool;
  tracks: RecordPool;
}

/** A place on the deck. */
interface Spot {
  x: number;
  z: number;
}

/** The view's own dice: a match never sees them. */
export function between(low: number, high: number): number {
  return low + (high - low) * Math.random();
}

/** What each sudden happening throws into the pools. */
export class Bursts {
  /** The share of sparks and confetti that is thrown; smoke lingers by as much. */
  richness = 1;
  flashes = true;

  constructor(private readonly pools: Pools) {}

  /** `bearing` is the line of the blow. Smoke squirts out across it, and so clears both cars. */
  hit(spot: Spot, bearing: number, strength: number, seconds: number): void {
    for (let puff = 0; puff < PUFFS_PER_HIT; puff++) {
      const angle = bearing + Math.PI * ((puff % 2) + 0.5) + between(-0.75, 0.75);
      const speed = mix(4, 15, strength) * between(0.3, 1);
      const life = mix(0.55, 1.1, strength) * between(0.65, 1) * mix(0.4, 1, this.richness);
      this.pools.smoke
        .add(PUFF, seconds, life)
        .at(spot.x, BUMPER_HEIGHT, spot.z)
        .along(speed * Math.sin(angle), speed * between(0, 0.4), speed * Math.cos(angle), 4.5)
        .sized(mix(0.3, 0.8, strength) * between(0.55, 1), between(1, 5))
        .tinted(WHITE, mix(0.7, 1, strength));
    }
    this.shower(spot, mix(5, 30, strength), mix(7, 17, strength), EMBER, seconds);
    if (strength > STAR_STRENGTH)
      this.star(spot, STAR_HEIGHT, mix(0.7, 1.5, strength), EMBER, seconds);
    this.ripple(spot, mix(1.5, 4.5, strength), 0.4, WHITE, 0.7 * strength, seconds);
  }

  kick(spot: Spot, strength: number, seconds: number): void {
    this.ripple(spot, mix(1.5, 4, strength), 0.35, WHITE, 0.8 * strength, seconds);
    if (strength < STAR_STRENGTH) return;
    this.shower(spot, 14 * strength, 12, WHITE, seconds);
    this.star(spot, STAR_HEIGHT, mix(0.6, 1.3, strength), WHITE, seconds);
  }

  /** A wave over the pitch, and a fountain in the scorers' colour that leans in from the goal. */
  goal(spot: Spot, tint: Rgb, seconds: number): void {
    this.shockwave(spot, GOAL_WAVE_METRES, tint, seconds);
    this.shower(spot, 50, 24, EMBER, seconds);
    this.star(spot, 2, 3.5, EMBER, seconds);
    for (let piece = 0; piece < GOAL_CONFETTI_PIECES * this.richness; piece++) {
      const lean = between(0, 1.6);
      this.pools.sparks
        .add(SPARK.CONFETTI, seconds + between(0, 0.35), between(1.8, 2.4))
        .at(spot.x, 1, spot.z)
        .along(
          between(-4, 4) - lean * spot.x,
          between(8, 20),
          between(-14, 14) - lean * spot.z,
          2.4,
        )
        .sized(between(0.12, 0.22), between(5, 8))
        .tinted(piece % 4 === 0 ? WHITE : tint);
    }
  }

  /** A car drops onto the deck. */
  thump(spot: Spot, seconds: number): void {
    this.dustRing(spot, 18, 9, seconds);
    this.ripple(spot, 4, 0.5, WHITE, 0.8, seconds);
  }

  shockwave(spot: Spot, radius: number, tint: Rgb, seconds: number): void {
    this.dustRing(spot, 30, 4 * radius, seconds);
    this.ripple(spot, radius, 0.6, tint, 1, seconds);
    this.ripple(spot, 0.7 * radius, 0.7, tint, 0.8, seconds + 0.08);
  }

  /** A pick-up is taken, or a car goes over the edge. */
  pop(spot: Spot, tint: Rgb, seconds: number): void {
    this.shower(spot, 22, 13, tint, seconds);
    this.ripple(spot, 3, 0.45, tint, 1, seconds);
  }

  star(spot: Spot, y: number, size: number, tint: Rgb, seconds: number): void {
    if (!this.flashes) return;
    this.pools.sparks
      .add(SPARK.STAR, seconds, 0.2)
      .at(spot.x, y, spot.z)
      .along(0, between(0, 1), 0, 1)
      .sized(size)
      .tinted(tint);
  }

  ripple(spot: Spot, radius: number, life: number, tint: Rgb, opacity: number, at: number): void {
    this.pools.tracks
      .add(DECAL.RIPPLE, at, life)
      .at(spot.x, 0, spot.z)
      .sized(radius)
      .tinted(tint, opacity);
  }

  /** Cannons round the middle of the deck fire in volleys, up and inward. */
  confetti(seconds: number): void {
    for (let piece = 0; piece < CONFETTI_PIECES * this.richness; piece++) {
      const cannon = (FULL_TURN * (piece % 6)) / 6;
      const [x, z] = [5 * Math.sin(cannon), 5 * Math.cos(cannon)];
      const volley = Math.floor(between(0, 3));
      this.pools.sparks
        .add(SPARK.CONFETTI, seconds + 0.6 * volley + between(0, 0.15), between(4, 5.5))
        .at(x, 0.5, z)
        .along(between(-9, 9) - x, between(10, 22), between(-9, 9) - z, 2.4)
        .sized(between(0.08, 0.14), between(2.8, 4.2))
        .tinted(PAINT_TINTS[Math.floor(between(0, 8))]);
    }
  }

  private shower(spot: Spot, count: number, topSpeed: number, tint: Rgb, seconds: number): void {
    for (let spark = 0; spark < count * this.richness; spark++) {
      const angle = between(0, FULL_TURN);
      const speed = topSpeed * between(0.4, 1);
      this.pools.sparks
        .add(SPARK.STREAK, seconds, between(0.3, 0.65))
        .at(spot.x, BUMPER_HEIGHT, spot.z)
        .along(speed * Math.sin(angle), topSpeed * between(0.15, 0.8), speed * Math.cos(angle), 2.5)
        .sized(0.05, SPARK_GRAVITY)
        .tinted(tint);
    }
  }

  private dustRing(spot: Spot, count: number, speed: number, seconds: number): void {
    for (let puff = 0; puff < count; puff++) {
      const angle = (FULL_TURN * (puff + between(0, 0.6))) / count;
      const x = Math.sin(angle);
      const z = Math.cos(angle);
      this.pools.smoke
        .add(PUFF, seconds, between(0.5, 0.75))
        .at(spot.x + x, 0.25, spot.z + z)
        .along(speed * x, 0, speed * z, 5)
        .sized(between(0.4, 0.65), 2)
        .tinted(DUST, 0.8);
    }
  }
}
