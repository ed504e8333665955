import { SKY_EYE_HEIGHT } from '../../../src/view/world/scenery-layout';
import type { Vec3 } from '../kit/part';
import { add, multiply, normalise, scale } from '../kit/vectors';
import type { Climate, Colouring } from './climates';
import { clamp, mix, mixColours, smoothstep } from './curves';
import { groundColour, metresFromWater } from './ground';
import { toScreen } from './images';
import { clearSky, HORIZON_DIP, skyColour } from './sky';
import { FLOOR_Y } from './strata';
import { fogAt, lightOn, skyShare, sunShare } from './sunlight';
import { BASIN_METRES, terrainHeight } from './terrain';

const FARTHEST_METRES = 5000;
/** The dip sets in over this distance beyond the basin. */
const BEND_METRES = 150;
/** A glowing river lights the land this far from its banks. */
const RIVER_LIGHT_METRES = 38;

/** The whole view from above the deck, by azimuth and elevation, in several climates at once. */
export class Panorama {
  private readonly height: number;
  private readonly layers: Uint8ClampedArray[];

  constructor(
    private readonly width: number,
    private readonly climates: Climate[],
  ) {
    this.height = width / 2;
    this.layers = climates.map(() => new Uint8ClampedArray(width * this.height * 3));
    for (let column = 0; column < width; column++) this.paintColumn(column);
  }

  /** The screen colour in a direction of any length. */
  colourToward([x, y, z]: Vec3, climate: Climate): Vec3 {
    const pixels = this.layers[this.climates.indexOf(climate)];
    const column = (Math.atan2(x, z) / (2 * Math.PI) + 1) * this.width;
    const elevation = Math.atan2(y, Math.sqrt(x * x + z * z));
    const row = clamp((elevation / Math.PI + 0.5) * this.height - 0.5, 0, this.height - 1.001);
    const left = this.indexOf(Math.floor(column), Math.floor(row));
    const right = this.indexOf(Math.floor(column) + 1, Math.floor(row));
    const across = column - Math.floor(column);
    return [0, 1, 2].map((at) => {
      const below = mix(pixels[left + at], pixels[right + at], across);
      const above = mix(pixels[left + at + 3], pixels[right + at + 3], across);
      return mix(below, above, row - Math.floor(row)) / 255;
    }) as Vec3;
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
    const paintRow = (colouringOf: (direction: Vec3) => Colouring): void => {
      const level = Math.cos(elevation());
      const colouring = colouringOf([east * level, Math.sin(elevation()), north * level]);
      const at = this.indexOf(column, row++);
      this.layers.forEach((pixels, layer) => {
        const [red, green, blue] = toScreen(colouring(this.climates[layer]));
        pixels[at] = 255 * red;
        pixels[at + 1] = 255 * green;
        pixels[at + 2] = 255 * blue;
      });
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

function landColour(point: Vec3, normal: Vec3, direction: Vec3): Colouring {
  const [x, y, z] = point;
  const ground = groundColour(x, y, z, normal[1]);
  const [sun, sky] = [sunShare(point), skyShare(point)];
  const metres = Math.sqrt(x * x + (y - SKY_EYE_HEIGHT) ** 2 + z * z);
  const horizon = clearSky(direction);
  const remoteness = 0.45 * smoothstep(1200, FARTHEST_METRES, metres);
  const fromWater = metresFromWater(x, z) + y - FLOOR_Y;
  const nearWater = Math.exp((-3 * Math.max(fromWater, 0)) / RIVER_LIGHT_METRES);

  return (climate) => {
    const { light, airGlow, riverGlow, paints } = climate;
    const Kd = ground(climate);
    const glowing = fromWater < 0 && riverGlow > 0;
    const lit = glowing ? scale(Kd, riverGlow) : multiply(Kd, lightOn(light, normal, sun, sky));
    const glow = add(airGlow, scale(paints.shallows, 0.14 * riverGlow * nearWater));
    const fog = fogAt(light, metres, y);
    const air = remoteness > 0 ? mixColours(fog.colour, horizon(climate), remoteness) : fog.colour;
    return mixColours(add(lit, glow), air, fog.hidden);
  };
}
