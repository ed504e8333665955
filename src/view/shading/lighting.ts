import { GOLDEN_HOUR, type Light } from './light';

/** The light that materials share. Changing it rewrites one uniform and compiles nothing. */
export class Lighting {
  /** The `lighting` uniform of lighting.glsl. Materials hold this very array. */
  readonly uniform: number[] = [];
  /** A unit vector toward the sun, for placing shadows. */
  readonly sunDirection = { x: 0, y: 1, z: 0 };

  constructor(light: Light = GOLDEN_HOUR) {
    this.set(light);
  }

  set(light: Light): void {
    const length = Math.hypot(...light.sunDirection);
    const [x, y, z] = light.sunDirection.map((part) => part / length);
    Object.assign(this.sunDirection, { x, y, z });
    const rows = [
      [x, y, z, 0],
      [...light.sun, 0],
      [...light.sky, light.mistThickness],
      [...light.ground, light.clearMetres],
      [...light.haze, light.hazePerMetre],
      [...light.mist, light.mistDepthMetres],
    ];
    this.uniform.splice(0, this.uniform.length, ...rows.flat());
  }
}
