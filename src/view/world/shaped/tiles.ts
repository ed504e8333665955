import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Rgb } from '../../../control/formats/cars/model-data';
import type { Picture } from '../../../control/session/picture';
import { shareOf } from '../../../model/arithmetic';
import type { ArenaLayout } from '../../../model/layout/layout';
import { TICKS_PER_SECOND } from '../../../model/state';
import { TUNING } from '../../../model/tuning';
import type { ShadedModel } from '../../shading/shaded-model';
import type { Fitting } from '../fittings';

/** By the time that it drops, a tile shakes this much. It only sinks, so no car or shadow is under it. */
const SHAKE = { metres: 0.07, radians: 0.03, sink: 0.07, perTick: 0.62 };
const FALL = { speed: 3, gravity: 18, seconds: 3, shrinkSeconds: 0.8, radiansPerSecond: 1.3 };
const RISE_METRES = 9;
const UNPAINTED: Rgb = [1, 1, 1];

const size = new Vector3();
const turn = new Quaternion();
const place = new Vector3();
const matrix = new Matrix();

/** Loose tiles, each posed by the ticks since it cracked alone, so that a replay can be wound to and fro. */
export class Tiles implements Fitting {
  private readonly posedTicks: Float64Array;

  constructor(
    private readonly model: ShadedModel,
    private readonly layout: ArenaLayout,
  ) {
    this.posedTicks = new Float64Array(layout.tiles.length).fill(NaN);
  }

  draw({ arena: { tiles } }: Picture, flashes: boolean): void {
    let hasMoved = false;
    for (let i = 0; i < tiles.length; i++) {
      if (tiles[i] === this.posedTicks[i]) continue;
      this.posedTicks[i] = tiles[i];
      this.pose(i, flashes);
      hasMoved = true;
    }
    if (hasMoved) this.model.showInstances(tiles.length);
  }

  private pose(index: number, flashes: boolean): void {
    const { tileDropTicks, tileRiseTicks, tileBackTicks } = TUNING;
    const { x, z } = this.layout.tiles[index];
    const ticks = this.posedTicks[index];
    const cracked = ticks < tileRiseTicks ? shareOf(ticks, 0, tileDropTicks) : 0;
    let pitch = 0;
    let roll = 0;
    let glow = 0;
    place.set(x, 0, z);
    size.setAll(1);
    if (ticks >= tileRiseTicks) {
      const left = 1 - shareOf(ticks, tileRiseTicks, tileBackTicks);
      place.y = -RISE_METRES * left * left;
      size.setAll(1 - left * left * left);
      glow = flashes ? Math.min(3 * left, 0.8) : 0;
    } else if (ticks >= tileDropTicks) {
      const age = (ticks - tileDropTicks) / TICKS_PER_SECOND;
      place.y = -SHAKE.sink - age * (FALL.speed + (FALL.gravity * age) / 2);
      size.setAll(shareOf(FALL.seconds - age, 0, FALL.shrinkSeconds));
      pitch = FALL.radiansPerSecond * age * Math.sin(2.4 * index);
      roll = FALL.radiansPerSecond * age * Math.cos(2.4 * index);
    } else if (ticks > 0) {
      const strength = flashes ? cracked : 0;
      const beat = SHAKE.perTick * ticks;
      place.x += SHAKE.metres * strength * Math.sin(beat);
      place.y = -SHAKE.sink * cracked;
      pitch = SHAKE.radians * strength * Math.sin(0.7 * beat);
      roll = SHAKE.radians * strength * Math.cos(0.9 * beat);
    }
    Quaternion.RotationYawPitchRollToRef(0, pitch, roll, turn);
    Matrix.ComposeToRef(size, turn, place, matrix).copyToArray(this.model.matrices, index * 16);
    this.model.setPaint(index, UNPAINTED, 0.4 * glow);

    const { home } = this.model.instanceData;
    home[index * 4] = x;
    home[index * 4 + 1] = z;
    home[index * 4 + 2] = cracked;
    home[index * 4 + 3] = index;
  }
}
