import { linearColour } from '../../../src/view/shading/colour';
import { SKY_EYE_HEIGHT } from '../../../src/view/world/sky-layout';
import type { Vec3 } from '../kit/part';
import { add, normalise } from '../kit/vectors';
import { clamp, mix, mixColours, smoothstep } from './curves';
import { toScreen } from './images';
import { clearSky, HORIZON_DIP, skyColour } from './sky';
import { AIR_GLOW } from './strata';
import { fogAt, lightOn, sunShare } from './sunlight';
import { BASIN_METRES, terrainColour, terrainHeight } from './terrain';

const FARTHEST_METRES = 5000;
/** The dip sets in over this distance beyond the basin. */
const BEND_METRES = 150;
const Ke = linearColour(AIR_GLOW);

/** The whole view from above the deck, by azimuth and elevation. */
export class Panorama {
  private readonly height: number;
  private readonly pixels: Uint8ClampedArray;

  constructor(private readonly width: number) {
    this.height = width / 2;
    this.pixels = new Uint8ClampedArray(width * this.height * 3);
    for (let column = 0; column < width; column++) this.paintColumn(column);
  }

  /** The screen colour in a direction of any length. */
  colourToward([x, y, z]: Vec3): Vec3 {
    const column = (Math.atan2(x, z) / (2 * Math.PI) + 1) * this.width;
    const elevation = Math.atan2(y, Math.sqrt(x * x + z * z));
    const row = clamp((elevation / Math.PI + 0.5) * this.height - 0.5, 0, this.height - 1.001);
    const left = this.indexOf(Math.floor(column), Math.floor(row));
    const right = this.indexOf(Math.floor(column) + 1, Math.floor(row));
    const upward = (at: number): number => mix(this.pixels[at], this.pixels[at + 3], row % 1);
    const channel = (at: number): number =>
      mix(upward(left + at), upward(right + at), column % 1) / 255;
    return [channel(0), channel(1), channel(2)];
  }

  private indexOf(column: number, row: number): number {
    return ((column % this.width) * this.height + row) * 3;
  }

  /** Walks outward from below the eye, painting upward each row that the land rises to hide. */
  private paintColumn(column: number): void {
    const azimuth = (column / this.width) * 2 * Math.PI;
    const [east, north] = [Math.sin(azimuth), Math.cos(azimuth)];
    let row = 0;
    const elevation = (): number => ((row + 0.5) / this.height - 0.5) * Math.PI;
    const paintRow = (colourOf: (direction: Vec3) => Vec3): void => {
      const level = Math.cos(elevation());
      const colour = toScreen(colourOf([east * level, Math.sin(elevation()), north * level]));
      const at = this.indexOf(column, row++);
      for (let channel = 0; channel < 3; channel++)
        this.pixels[at + channel] = colour[channel] * 255;
    };

    let near = { metres: 0, y: terrainHeight(0, 0), rise: -SKY_EYE_HEIGHT + terrainHeight(0, 0) };
    while (near.metres < FARTHEST_METRES) {
      const stride = Math.max(1, (near.metres * 10) / this.width);
      const metres = near.metres + stride;
      const y = terrainHeight(east * metres, north * metres);
      const far = { metres, y, rise: y - dipAt(metres) - SKY_EYE_HEIGHT };
      const middle = metres - stride / 2;
      let normal: Vec3 | undefined;
      while (Math.tan(elevation()) * far.metres < far.rise) {
        const slope = Math.tan(elevation());
        const clearance = slope * near.metres - near.rise;
        const share = clamp(clearance / (clearance + far.rise - slope * far.metres));
        const reach = mix(near.metres, far.metres, share);
        const point: Vec3 = [east * reach, mix(near.y, far.y, share), north * reach];
        const facing = (normal ??= normalAt(east * middle, north * middle, stride / 2));
        paintRow((direction) => landColour(point, facing, direction));
      }
      near = far;
    }
    while (row < this.height) paintRow(skyColour);
  }
}

function dipAt(metres: number): number {
  const beyond = Math.max(metres - BASIN_METRES, 0);
  return HORIZON_DIP * (Math.sqrt(beyond ** 2 + BEND_METRES ** 2) - BEND_METRES);
}

function normalAt(x: number, z: number, step: number): Vec3 {
  return normalise([
    terrainHeight(x - step, z) - terrainHeight(x + step, z),
    2 * step,
    terrainHeight(x, z - step) - terrainHeight(x, z + step),
  ]);
}

function landColour(point: Vec3, normal: Vec3, direction: Vec3): Vec3 {
  const [x, y, z] = point;
  const Kd = terrainColour(x, y, z, normal[1]);
  const light = lightOn(normal, sunShare(point));
  const metres = Math.sqrt(x * x + (y - SKY_EYE_HEIGHT) ** 2 + z * z);
  const fog = fogAt(metres, y);
  const air = mixColours(
    fog.colour,
    clearSky(direction),
    0.45 * smoothstep(1200, FARTHEST_METRES, metres),
  );
  return mixColours(
    add([Kd[0] * light[0], Kd[1] * light[1], Kd[2] * light[2]], Ke),
    air,
    fog.hidden,
  );
}
