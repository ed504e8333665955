import type { BurstId, TrailId } from '../../control/session/looks';
import { MAX_CARS } from '../../model/setup';
import type { WorldPoint } from '../cameras/lens';
import { between } from '../effects/bursts';
import type { RecordPool } from '../effects/record-pool';
import { PAINT_TINTS, WHITE } from '../effects/tints';

/** The first two lie flat, and the rest face the eye. prizes.vertex.glsl says how each moves. */
export const PRIZE = {
  RAINBOW: 0,
  CHEQUERS: 1,
  BUBBLE: 2,
  HEART: 3,
  SCRAP: 4,
  ROCKET: 5,
  BOLT: 6,
  GHOST: 7,
} as const;
export const PRIZE_CAPACITY = 320;

const STRIDE_METRES = { rainbow: 0.6, chequers: 0.9, bubbles: 0.9, hearts: 1.2 };
/** A car that seems to have gone further in one frame was moved, not driven. */
const LONGEST_STRIDE_METRES = 6;
const TRAIL_SECONDS = 0.9;
const RIBBON = { halfWidth: 0.75, lift: 0.04 };
const CONFETTI_PIECES = 44;
const BRIGHT_TINTS = [0, 2, 3, 6, 7, 9].map((paint) => PAINT_TINTS[paint]);

/** Where a trail has got to. Its bearing is NaN until it has a direction. */
interface TrailEnd {
  x: number;
  z: number;
  bearing: number;
  seconds: number;
}

/** What the trails and bursts that drivers have won throw into a pool. */
export class Flourishes<Pool extends RecordPool = RecordPool> {
  /** How large they are drawn, against a match's. */
  scale = 1;
  private readonly ends: TrailEnd[] = Array.from({ length: MAX_CARS }, () => ({
    x: Infinity,
    z: 0,
    bearing: NaN,
    seconds: 0,
  }));

  constructor(readonly pool: Pool) {}

  /** Draws a driver's trail on to where they are now. */
  follow(id: number, trail: TrailId, place: WorldPoint, seconds: number): void {
    const end = this.ends[id];
    const x = place.x - end.x;
    const z = place.z - end.z;
    const metres = Math.sqrt(x * x + z * z);
    if (seconds >= end.seconds && metres < STRIDE_METRES[trail] * this.scale) return;
    const isUnbroken = seconds > end.seconds && metres < LONGEST_STRIDE_METRES;
    const bearing = isUnbroken ? Math.atan2(x, z) : NaN;
    if (isUnbroken && trail === 'bubbles') this.float(PRIZE.BUBBLE, end, place.y, seconds);
    else if (isUnbroken && trail === 'hearts') this.float(PRIZE.HEART, end, place.y, seconds);
    else if (isUnbroken) {
      this.pool
        .add(trail === 'rainbow' ? PRIZE.RAINBOW : PRIZE.CHEQUERS, seconds, TRAIL_SECONDS)
        .at(place.x, place.y + RIBBON.lift, place.z)
        .along(end.x, Number.isNaN(end.bearing) ? bearing : end.bearing, end.z, bearing)
        .sized(RIBBON.halfWidth * this.scale, (seconds - end.seconds) / TRAIL_SECONDS)
        .tinted(WHITE);
    }
    end.x = place.x;
    end.z = place.z;
    end.bearing = bearing;
    end.seconds = seconds;
  }

  /** The trail starts afresh when it is next followed. */
  breakOff(id: number): void {
    this.ends[id].x = Infinity;
  }

  burst(burst: BurstId, { x, y, z }: WorldPoint, seconds: number): void {
    const { pool, scale } = this;
    if (burst === 'lightning') {
      pool
        .add(PRIZE.BOLT, seconds, 0.8)
        .at(x, y, z)
        .along(0, 0, 0, 1)
        .sized(3.2 * scale)
        .tinted(WHITE);
    } else if (burst === 'ghost') {
      pool
        .add(PRIZE.GHOST, seconds, 1.9)
        .at(x, y + scale, z)
        .along(0, 4 * scale, 0, 1.2)
        .sized(1.9 * scale)
        .tinted(WHITE);
    } else if (burst === 'fireworks') {
      for (let rocket = 0; rocket < 4; rocket++) {
        const [aside, height] = [rocket === 0 ? 0 : 2.2 * scale, between(1.5, 3.5) * scale];
        pool
          .add(PRIZE.ROCKET, seconds + 0.2 * rocket, 0.8)
          .at(x + aside * Math.sin(2.1 * rocket), y + height, z + aside * Math.cos(2.1 * rocket))
          .along(0, between(0, 1), 0, 1)
          .sized((rocket === 0 ? 3 : 2.2) * scale)
          .tinted(BRIGHT_TINTS[rocket]);
      }
    } else {
      for (let piece = 0; piece < CONFETTI_PIECES; piece++) {
        const speed = between(3, 12) * scale;
        pool
          .add(PRIZE.SCRAP, seconds, between(1.3, 2))
          .at(x, y + 0.5, z)
          .along(speed * Math.sin(piece), between(6, 18) * scale, speed * Math.cos(piece), 3)
          .sized(between(0.28, 0.4) * scale, 6 * scale)
          .tinted(BRIGHT_TINTS[piece % BRIGHT_TINTS.length]);
      }
    }
  }

  private float(kind: number, { x, z }: TrailEnd, y: number, seconds: number): void {
    const { scale } = this;
    this.pool
      .add(kind, seconds, 1.2 * TRAIL_SECONDS)
      .at(x, y + 0.6 * scale, z)
      .along(between(-1.2, 1.2) * scale, between(0.3, 2) * scale, between(-1.2, 1.2) * scale, 1.5)
      .sized(between(0.4, 0.7) * scale)
      .tinted(WHITE);
  }
}
