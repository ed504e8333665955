// Draws a model as a sticker, with no browser: flat light, an ink line, and nothing behind it.
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import sharp, { type Sharp } from 'sharp';
import { place, type Corner, type Face } from '../cars/surfaces';
import { CAST_FINISHES } from './palette';

/** Drawn this large, and scaled down for smooth edges. */
const SIDE = 480;
const INK = { colour: [36, 20, 66, 255], pixels: 11, innerPixels: 3, innerMetres: 0.13 };
const LAMP = new Vector3(-0.45, 0.7, 0.75).normalize();
const HALFWAY = LAMP.add(new Vector3(0, 0, 1)).normalize();

interface Film {
  colours: Uint8ClampedArray;
  depths: Float32Array;
}

const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** Seen three-quarters on, and filling a square. `paint` is for the material of that name. */
export function stickerOf(faces: Face[], paint = CAST_FINISHES.paint.diffuse): Sharp {
  const posed = fitted(place(place(faces, { turn: [0, 20, 0] }), { turn: [10, 0, 0] }));
  const film = {
    colours: new Uint8ClampedArray(4 * SIDE * SIDE),
    depths: new Float32Array(SIDE * SIDE).fill(-Infinity),
  };
  for (const { material, corners } of posed) {
    const { diffuse, shininess = 0 } = CAST_FINISHES[material];
    const shade = material === 'white' ? 0.85 : 0.68;
    expose(
      film,
      corners,
      channelsOf(material === 'paint' ? paint : diffuse),
      shade,
      shininess > 20,
    );
  }
  ink(film);
  return sharp(film.colours, { raw: { width: SIDE, height: SIDE, channels: 4 } });
}

/** Into pixels, with y down. Depths stay in metres. */
function fitted(faces: Face[]): Face[] {
  const points = faces.flatMap(({ corners }) => corners.map(({ position }) => position));
  const least = points.reduce((low, point) => Vector3.Minimize(low, point));
  const most = points.reduce((high, point) => Vector3.Maximize(high, point));
  const middle = Vector3.Center(least, most);
  const scale = (SIDE - 2 * INK.pixels - 4) / Math.max(most.x - least.x, most.y - least.y);
  const onFilm = ({ x, y, z }: Vector3): Vector3 =>
    new Vector3(SIDE / 2 + (x - middle.x) * scale, SIDE / 2 - (y - middle.y) * scale, z);
  return faces.map(({ material, corners }) => ({
    material,
    corners: corners.map(({ position, normal }) => ({ position: onFilm(position), normal })),
  }));
}

function expose(
  { colours, depths }: Film,
  corners: Corner[],
  colour: number[],
  shade: number,
  isGlossy: boolean,
): void {
  const [a, b, c] = corners.map(({ position }) => position);
  const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  if (area >= 0) return;
  for (let y = Math.ceil(Math.min(a.y, b.y, c.y)); y <= Math.max(a.y, b.y, c.y); y++) {
    for (let x = Math.ceil(Math.min(a.x, b.x, c.x)); x <= Math.max(a.x, b.x, c.x); x++) {
      const ofA = ((b.x - x) * (c.y - y) - (b.y - y) * (c.x - x)) / area;
      const ofB = ((c.x - x) * (a.y - y) - (c.y - y) * (a.x - x)) / area;
      const ofC = 1 - ofA - ofB;
      const depth = ofA * a.z + ofB * b.z + ofC * c.z;
      const at = y * SIDE + x;
      if (Math.min(ofA, ofB, ofC) < -1e-6 || depth <= depths[at]) continue;
      const normal = corners[0].normal.scale(ofA);
      corners[1].normal.scaleAndAddToRef(ofB, normal);
      corners[2].normal.scaleAndAddToRef(ofC, normal).normalize();
      const light = shade + (1.08 - shade) * Math.max(normal.dot(LAMP), 0);
      const glint = isGlossy ? 220 * Math.max(normal.dot(HALFWAY), 0) ** 90 : 0;
      depths[at] = depth;
      for (let channel = 0; channel < 3; channel++)
        colours[4 * at + channel] = colour[channel] * light + glint;
      colours[4 * at + 3] = 255;
    }
  }
}

/** Darkens whatever lies just beside something much nearer. */
function ink({ colours, depths }: Film): void {
  const directions = Array.from({ length: 16 }, (_, step) => (step * Math.PI) / 8);
  const [near, far] = [INK.innerPixels, INK.pixels].map((reach) =>
    directions.map(
      (angle) => Math.round(reach * Math.sin(angle)) * SIDE + Math.round(reach * Math.cos(angle)),
    ),
  );
  const all = [...near, ...far];
  // The model keeps clear of the sides, so a step that wraps round a row meets nothing.
  for (let at = 0; at < depths.length; at++) {
    for (const step of depths[at] === -Infinity ? all : near) {
      if (depths[at + step] > depths[at] + INK.innerMetres) colours.set(INK.colour, 4 * at);
    }
  }
}
