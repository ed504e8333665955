import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { ModelData, Rgb } from '../../control/formats/cars/model-data';
import type { Picture } from '../../control/session/picture';
import { NOBODY, type MatchEvent } from '../../model/events';
import type { Obstacle } from '../../model/state';
import type { ShadedModel, ShadingOptions } from '../shading/shaded-model';
import type { Fitting } from './fittings';
import { obstacleAt } from './obstacle-at';

const FLASH_SECONDS = 0.35;
/** How much a struck bumper swells. */
const KICK = 0.16;
const UNPAINTED: Rgb = [1, 1, 1];

export const OBSTACLE_SHADING: ShadingOptions = {
  name: 'obstacles',
  objects: (name) => name.startsWith('obstacle'),
};

/** Half the width and half the length of the obstacle as it is modelled. */
export interface Footprint {
  radius: number;
  reach: number;
}

/** Nothing, if the arena's model has no obstacle. */
export function footprintOf(model: ModelData): Footprint | undefined {
  const meshes = model.meshes.filter(({ name }) => name === 'obstacle');
  if (meshes.length === 0) return undefined;
  const extent = (axis: number): number =>
    meshes.reduce(
      (most, { positions }) =>
        positions.reduce((far, value, at) => (at % 3 === axis ? Math.max(far, value) : far), most),
      0,
    );
  return { radius: extent(0), reach: extent(2) };
}

const size = new Vector3();
const turn = new Quaternion();
const place = new Vector3();
const matrix = new Matrix();

/** Bumpers or the sweeper arm, sized as the match has them, and flashing when struck. */
export class Obstacles implements Fitting {
  private readonly struckSeconds: Float64Array;
  /** Obstacles turn and shrink but never move, so the last picture's serve to place a hit. */
  private obstacles: readonly Obstacle[] = [];

  constructor(
    private readonly model: ShadedModel,
    private readonly footprint: Footprint,
    count: number,
  ) {
    this.struckSeconds = new Float64Array(count).fill(-Infinity);
  }

  react(event: MatchEvent, seconds: number): void {
    if (event.type !== 'hit' || event.other !== NOBODY) return;
    const struck = obstacleAt(this.obstacles, event);
    if (struck >= 0) this.struckSeconds[struck] = seconds;
  }

  draw({ obstacles, seconds }: Picture, flashes: boolean): void {
    this.obstacles = obstacles;
    let count = 0;
    for (let index = 0; index < obstacles.length; index++) {
      if (obstacles[index].radius === 0) continue;
      const age = seconds - this.struckSeconds[index];
      // A hit that lies ahead belongs to a match that was restarted or rewound.
      if (age < -FLASH_SECONDS) this.struckSeconds[index] = -Infinity;
      const flash = flashes && age >= 0 ? Math.max(1 - age / FLASH_SECONDS, 0) : 0;
      this.pose(count++, obstacles[index], flash * flash);
    }
    this.model.showInstances(count);
  }

  private pose(instance: number, obstacle: Obstacle, flash: number): void {
    const isBumper = obstacle.kind === 'bumper';
    const swell = isBumper ? 1 + KICK * flash : 1;
    size.y = obstacle.radius / this.footprint.radius;
    size.x = size.y * swell;
    size.z = ((obstacle.radius + obstacle.halfLength) / this.footprint.reach) * swell;
    place.x = obstacle.x;
    place.z = obstacle.z;
    Quaternion.RotationYawPitchRollToRef(obstacle.heading, 0, 0, turn);
    Matrix.ComposeToRef(size, turn, place, matrix).copyToArray(this.model.matrices, instance * 16);
    this.model.setPaint(instance, UNPAINTED, isBumper ? 1.5 * flash : 0.3 * flash);
  }
}
