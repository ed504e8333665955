import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { APOTHEM } from '../../model/hexagon';
import type { Picture } from '../../control/session/picture';
import { createRandom, randomBetween } from '../../model/random';
import type { ShadedModel, ShadingOptions } from '../shading/shaded-model';
import { DECK_SHAPE_GLSL, MODELLED_RADIUS, SHARD_METRES } from './deck-shape';
import shardSource from './shard.vertex.glsl';

const RINGS = MODELLED_RADIUS / SHARD_METRES;
const FALL_SECONDS = 3.6;
const SHRINK_SECONDS = 0.8;
const GRAVITY = 18;
/** A shard sags at once, so that it never passes for floor, even if it hangs on a moment. */
const SAG_SPEED = 1.5;

interface Shard {
  x: number;
  z: number;
  /** Half of them lie turned half round. */
  yaw: number;
  delaySeconds: number;
  /** The share of its distance from the centre that it drifts outward in a second. */
  drift: number;
  pitchSpeed: number;
  rollSpeed: number;
}

/** The deck as a lattice of triangles, ring by ring from the centre. */
function shatter(): Shard[][] {
  const random = createRandom(1);
  const shardAt = (ring: number, side: number, place: number): Shard => {
    const pointsOutward = place % 2;
    const along = ((place - ring) * SHARD_METRES) / 2;
    const outward = (ring + (pointsOutward ? 1 / 3 : 2 / 3)) * SHARD_METRES * APOTHEM;
    const [sine, cosine] = [Math.sin((side * Math.PI) / 3), Math.cos((side * Math.PI) / 3)];
    return {
      x: along * cosine + outward * sine,
      z: outward * cosine - along * sine,
      // A triangle turned by a sixth of a turn lies as one turned by half.
      yaw: (side + pointsOutward) % 2 ? 0 : Math.PI,
      delaySeconds: randomBetween(random, 0, 0.3),
      drift: randomBetween(random, 0.03, 0.14),
      pitchSpeed: randomBetween(random, -2.5, 2.5),
      rollSpeed: randomBetween(random, -2.5, 2.5),
    };
  };
  return Array.from({ length: RINGS }, (_, ring) =>
    Array.from({ length: 6 * (2 * ring + 1) }, (_, index) =>
      shardAt(ring, index % 6, Math.floor(index / 6)),
    ),
  );
}

const SHARDS = shatter();

export const CRUMBLE_SHADING: ShadingOptions = {
  name: 'falling deck',
  objects: (name) => name === 'shard',
  instances: SHARDS.flat().length,
  instanceAttributes: ['home'],
  deform: DECK_SHAPE_GLSL + shardSource,
};

const size = new Vector3();
const turn = new Quaternion();
const place = new Vector3();
const matrix = new Matrix();

/** Rings of deck that break off and tumble into the canyon. */
export class Crumbling {
  private readonly brokenSeconds = new Float64Array(RINGS).fill(-Infinity);

  constructor(private readonly model: ShadedModel) {}

  start(band: { innerRadius: number; outerRadius: number }, seconds: number): void {
    const first = Math.round(band.innerRadius / SHARD_METRES);
    this.brokenSeconds.fill(seconds, first, Math.round(band.outerRadius / SHARD_METRES));
  }

  draw({ seconds, arena }: Picture): void {
    let count = 0;
    for (let ring = 0; ring < RINGS; ring++) {
      const age = seconds - this.brokenSeconds[ring];
      // After a restart or a rewind, the ring is part of the deck again.
      const gone = arena.radius < (ring + 0.5) * SHARD_METRES;
      if (!gone || age < 0 || age > FALL_SECONDS) continue;
      const shards = SHARDS[ring];
      for (let index = 0; index < shards.length; index++) this.pose(count++, shards[index], age);
    }
    this.model.showInstances(count);
  }

  private pose(instance: number, shard: Shard, age: number): void {
    const falling = Math.max(age - shard.delaySeconds, 0);
    const spread = 1 + shard.drift * falling;
    place.x = shard.x * spread;
    place.y = -SAG_SPEED * age - (GRAVITY * falling * falling) / 2;
    place.z = shard.z * spread;
    size.setAll(Math.min((FALL_SECONDS - age) / SHRINK_SECONDS, 1));
    const { yaw, pitchSpeed, rollSpeed } = shard;
    Quaternion.RotationYawPitchRollToRef(yaw, pitchSpeed * age, rollSpeed * age, turn);
    Matrix.ComposeToRef(size, turn, place, matrix).copyToArray(this.model.matrices, instance * 16);

    const { home } = this.model.instanceData;
    home[instance * 4] = shard.x;
    home[instance * 4 + 1] = shard.z;
    home[instance * 4 + 2] = Math.cos(yaw);
  }
}
