import type { CarPicture } from '../../control/session/picture';
import { TICKS_PER_SECOND, type Arena } from '../../model/state';
import { TUNING } from '../../model/tuning';
import type { WorldPoint } from '../cameras/lens';
import { placeOf } from '../cars/fling';
import { between, type Bursts, type Pools } from './bursts';
import { DECAL, PUFF, SPARK } from './record-kinds';
import { DUST, EMBER, FIRE, WHITE } from './tints';

/** A car leaves something behind each time it has gone this far. */
const STRIDE_METRES = 0.6;
/** A car that seems to have gone further in one frame was moved, not driven. */
const LONGEST_STRIDE_METRES = 6;
const TAIL_METRES = 1.15;
/** Sideways speeds at which tyres begin to mark the deck, and mark it fully. */
const SLIP_SPEEDS = { least: 3.5, full: 9 };
const SKID = { seconds: 3, opacity: 0.48 };
const TRAIL_SECONDS = 0.55;
const FLAMES_PER_METRE = 4;
/** A falling car ends in a twinkle, this long before it is gone. */
const TWINKLE_SECONDS = 0.12;

const place: WorldPoint = { x: 0, y: 0, z: 0 };

/** What one car leaves behind it: skid marks, a boost's trail, and smoke as it falls. */
export class Wake {
  private x = Infinity;
  private y = 0;
  private z = 0;
  private seconds = 0;
  private twinkled = false;

  constructor(
    private readonly pools: Pools,
    private readonly bursts: Bursts,
  ) {}

  follow(car: CarPicture, arena: Arena, seconds: number): void {
    placeOf(car, arena, place);
    this.twinkle(car, seconds);
    const x = place.x - this.x;
    const y = place.y - this.y;
    const z = place.z - this.z;
    const metres = Math.sqrt(x * x + y * y + z * z);
    if (seconds >= this.seconds && metres < STRIDE_METRES) return;
    if (seconds > this.seconds && metres < LONGEST_STRIDE_METRES) {
      if (car.phase === 'falling') this.smoke(car, seconds);
      else if (car.phase === 'driving' && car.boosting) this.blaze(car, metres, seconds);
      else if (car.phase === 'driving') this.skid(car, metres, seconds);
    }
    this.x = place.x;
    this.y = place.y;
    this.z = place.z;
    this.seconds = seconds;
  }

  private skid(car: CarPicture, metres: number, seconds: number): void {
    const slip = Math.abs(car.vx * Math.cos(car.heading) - car.vz * Math.sin(car.heading));
    const sliding = (slip - SLIP_SPEEDS.least) / (SLIP_SPEEDS.full - SLIP_SPEEDS.least);
    const darkness = car.struck ? 1 : Math.min(sliding, 1);
    if (darkness <= 0) return;
    this.track(DECAL.SKID, car, seconds, SKID.seconds)
      .sized(metres / 2)
      .tinted(WHITE, SKID.opacity * darkness);
  }

  private blaze(car: CarPicture, metres: number, seconds: number): void {
    const elapsed = Math.min(seconds - this.seconds, TRAIL_SECONDS / 4);
    this.track(DECAL.TRAIL, car, seconds, TRAIL_SECONDS)
      .sized(metres / 2, elapsed / TRAIL_SECONDS)
      .tinted(FIRE);
    const backX = -Math.sin(car.heading);
    const backZ = -Math.cos(car.heading);
    const flames = Math.ceil(metres * FLAMES_PER_METRE * this.bursts.richness);
    for (let flame = 0; flame < flames; flame++) {
      const ago = flame / flames;
      const x = car.x + (this.x - car.x) * ago + backX * TAIL_METRES;
      const z = car.z + (this.z - car.z) * ago + backZ * TAIL_METRES;
      this.pools.sparks
        .add(SPARK.FLAME, seconds - elapsed * ago, between(0.16, 0.28))
        .at(x, 0.5, z)
        .along(0.4 * car.vx + between(-1, 1), between(0, 1.5), 0.4 * car.vz + between(-1, 1), 3)
        .sized(between(0.4, 0.6))
        .tinted(FIRE);
    }
  }

  /** Starts a mark along the stride just made. */
  private track(kind: number, car: CarPicture, seconds: number, life: number): Pools['tracks'] {
    return this.pools.tracks
      .add(kind, seconds, life)
      .at((car.x + this.x) / 2, 0, (car.z + this.z) / 2)
      .along(car.x - this.x, 0, car.z - this.z);
  }

  private smoke(car: CarPicture, seconds: number): void {
    this.pools.smoke
      .add(PUFF, seconds, 0.7)
      .at(this.x, this.y + 0.5, this.z)
      .along(between(-1, 1), between(-1, 1), between(-1, 1), 2)
      .sized(between(0.35, 0.55) + 0.2 * car.phaseSeconds, 2)
      .tinted(DUST, 0.8);
  }

  private twinkle(car: CarPicture, seconds: number): void {
    const lastMoment = TUNING.fallTicks / TICKS_PER_SECOND - TWINKLE_SECONDS;
    const due = car.phase === 'falling' && car.phaseSeconds > lastMoment;
    if (due && !this.twinkled) this.bursts.star(place, place.y, 3, EMBER, seconds);
    this.twinkled = due;
  }
}
