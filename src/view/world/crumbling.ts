import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { createArena } from '../../model/arenas';
import { edgeDistance } from '../../model/deck';
import type { MatchEvent } from '../../model/events';
import type { ArenaId } from '../../model/setup';
import type { Arena } from '../../model/state';
import { APOTHEM } from '../../model/hexagon';
import type { Picture } from '../../control/session/picture';
import { createRandom, randomBetween } from '../../model/random';
import type { ShadedModel } from '../shading/shaded-model';
import { SHARD_METRES } from './deck-shape';
import type { AddModel, Fitting } from './fittings';
import shardSource from './shard.vertex.glsl';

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
function shatter(rings: number): Shard[][] {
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
  return Array.from({ length: rings }, (_, ring) =>
    Array.from({ length: 6 * (2 * ring + 1) }, (_, index) =>
      shardAt(ring, index % 6, Math.floor(index / 6)),
    ),
  );
}

const size = new Vector3();
const turn = new Quaternion();
const place = new Vector3();
const matrix = new Matrix();

/** Rings of deck that break off and tumble into the canyon. */
export class Crumbling implements Fitting {
  private readonly brokenSeconds: Float64Array;
  /** Of each ring, the shards that were deck when it broke. */
  private readonly falling: Shard[][];

  static async create(id: ArenaId, add: AddModel): Promise<Crumbling> {
    const whole = createArena(id);
    const rings = shatter(Math.ceil(whole.fullRadius / SHARD_METRES));
    const model = await add({
      name: 'falling deck',
      objects: (name) => name === 'shard',
      instances: rings.flat().length,
      instanceAttributes: ['home'],
      deform: shardSource,
    });
    return new Crumbling(model, rings, whole);
  }

  private constructor(
    private readonly model: ShadedModel,
    private readonly rings: Shard[][],
    /** The deck before it closed in, with its tiles as they were last drawn. */
    private readonly whole: Arena,
  ) {
    this.brokenSeconds = new Float64Array(rings.length).fill(-Infinity);
    this.falling = rings.map(() => []);
  }

  react(event: MatchEvent, seconds: number): void {
    if (event.type !== 'crumble') return;
    const end = Math.round(event.outerRadius / SHARD_METRES);
    for (let ring = Math.round(event.innerRadius / SHARD_METRES); ring < end; ring++) {
      this.brokenSeconds[ring] = seconds;
      this.falling[ring] = this.rings[ring]?.filter(
        ({ x, z }) => edgeDistance(this.whole, x, z) > 0,
      );
    }
  }

  draw({ seconds, arena }: Picture): void {
    this.whole.tiles = arena.tiles;
    let count = 0;
    for (let ring = 0; ring < this.rings.length; ring++) {
      const age = seconds - this.brokenSeconds[ring];
      // After a restart or a rewind, the ring is part of the deck again.
      const gone = arena.radius < (ring + 0.5) * SHARD_METRES;
      if (!gone || age < 0 || age > FALL_SECONDS) continue;
      const shards = this.falling[ring];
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
    home[instance * 4 + 3] = this.whole.fullRadius;
  }
}
