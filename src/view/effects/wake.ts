import type { Rgb } from '../../control/formats/cars/model-data';
import type { CarPicture } from '../../control/session/picture';
import type { BodyId } from '../../model/setup';
import { TICKS_PER_SECOND, type Arena } from '../../model/state';
import { TUNING } from '../../model/tuning';
import type { WorldPoint } from '../cameras/lens';
import { placeOf } from '../cars/fling';
import { between, type Bursts, type Pools } from './bursts';
import { DECAL, PUFF, SPARK } from './record-kinds';
import { DUST, EMBER, FIRE, GLOW_WORM, JET, SOOT, WHITE } from './tints';

/** A car leaves something behind each time it has gone this far. */
const STRIDE_METRES = 0.6;
/** A car that seems to have gone further in one frame was moved, not driven. */
const LONGEST_STRIDE_METRES = 6;
const TAIL_METRES = 1.15;
/** Sideways speeds at which tyres begin to mark the deck, and mark it fully. */
const SLIP_SPEEDS = { least: 3.5, full: 9 };
const SKID = { seconds: 3, opacity: 0.48 };

/** What a body's boost leaves: a ribbon of light that lasts so many seconds, and flames. */
interface Blaze {
  tint: Rgb;
  seconds: number;
  flamesPerMetre: number;
  flameSize: number;
  /** Flames leave by turns this far to each side, and fly outward at this speed. */
  aside: number;
  spray: number;
}

const BLAZES: Record<BodyId, Blaze> = {
  classic: { tint: FIRE, seconds: 0.55, flamesPerMetre: 4, flameSize: 0.5, aside: 0, spray: 0 },
  // Its ribbon outlasts both dashes, so that the gap between them shows.
  dart: { tint: JET, seconds: 0.9, flamesPerMetre: 5, flameSize: 0.36, aside: 0.5, spray: 0 },
  bruiser: { tint: FIRE, seconds: 0, flamesPerMetre: 3, flameSize: 0.8, aside: 0.9, spray: 5 },
  beetle: {
    tint: GLOW_WORM,
    seconds: 0.8,
    flamesPerMetre: 2,
    flameSize: 0.3,
    aside: 0.6,
    spray: 4,
  },
};
/** The longest that one stride of a boost is taken to last. */
const STRIDE_SECONDS = 0.14;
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
  private flameSide = 1;
  private wasBoosting = false;
  private wasWindingUp = false;

  constructor(
    private readonly pools: Pools,
    private readonly bursts: Bursts,
  ) {}

  follow(car: CarPicture, arena: Arena, seconds: number, body: BodyId = 'classic'): void {
    placeOf(car, arena, place);
    if (car.windingUp && !this.wasWindingUp) this.snort(car, seconds);
    if (car.boosting && !this.wasBoosting) this.launch(car, body, seconds);
    this.wasWindingUp = car.windingUp;
    this.wasBoosting = car.boosting;
    this.twinkle(car, seconds);
    const x = place.x - this.x;
    const y = place.y - this.y;
    const z = place.z - this.z;
    const metres = Math.sqrt(x * x + y * y + z * z);
    if (seconds >= this.seconds && metres < STRIDE_METRES) return;
    if (seconds > this.seconds && metres < LONGEST_STRIDE_METRES) {
      if (car.phase === 'falling') this.smoke(car, seconds);
      else if (car.phase === 'driving' && car.boosting)
        this.blaze(car, BLAZES[body], metres, seconds);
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

  /** Two stacks of soot, before a slam. */
  private snort(car: CarPicture, seconds: number): void {
    const [sin, cos] = [Math.sin(car.heading), Math.cos(car.heading)];
    for (let puff = 0; puff < 8; puff++) {
      const aside = puff % 2 === 0 ? 0.6 : -0.6;
      this.pools.smoke
        .add(PUFF, seconds + 0.015 * puff, 0.7)
        .at(car.x - sin + aside * cos, 1.3, car.z - cos - aside * sin)
        .along(5 * aside * cos, between(5, 11), -5 * aside * sin, 4)
        .sized(between(0.5, 0.75), 2)
        .tinted(SOOT);
    }
  }

  private launch(car: CarPicture, body: BodyId, seconds: number): void {
    const { tint } = BLAZES[body];
    if (body === 'bruiser') this.bursts.thump(car, seconds);
    else this.bursts.ripple(car, 2.6, 0.35, tint, 0.9, seconds);
  }

  private blaze(car: CarPicture, blaze: Blaze, metres: number, seconds: number): void {
    const elapsed = Math.min(seconds - this.seconds, STRIDE_SECONDS);
    if (blaze.seconds > 0) {
      this.track(DECAL.TRAIL, car, seconds, blaze.seconds)
        .sized(metres / 2, elapsed / blaze.seconds)
        .tinted(blaze.tint);
    } else {
      this.track(DECAL.SKID, car, seconds, SKID.seconds)
        .sized(metres / 2)
        .tinted(WHITE);
    }
    const backX = -Math.sin(car.heading);
    const backZ = -Math.cos(car.heading);
    const flames = Math.ceil(metres * blaze.flamesPerMetre * this.bursts.richness);
    for (let flame = 0; flame < flames; flame++) {
      const ago = flame / flames;
      const side = (this.flameSide = -this.flameSide);
      const x = car.x + (this.x - car.x) * ago + backX * TAIL_METRES + backZ * side * blaze.aside;
      const z = car.z + (this.z - car.z) * ago + backZ * TAIL_METRES - backX * side * blaze.aside;
      const vx = 0.4 * car.vx + backZ * side * blaze.spray + between(-1, 1);
      const vz = 0.4 * car.vz - backX * side * blaze.spray + between(-1, 1);
      this.pools.sparks
        .add(SPARK.FLAME, seconds - elapsed * ago, between(0.16, 0.28))
        .at(x, 0.5, z)
        .along(vx, between(0, 1.5), vz, 3)
        .sized(blaze.flameSize * between(0.8, 1.2))
        .tinted(blaze.tint);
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
