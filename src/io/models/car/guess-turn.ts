import { boundsOf, type Bounds } from '../../../control/formats/cars/bounds';
import { fitToChassis } from '../../../control/formats/cars/custom-car';
import type { MeshData, ModelData } from '../../../control/formats/cars/model-data';
import { applyTurn, type Turn } from '../../../control/formats/cars/turn';

const Z_UP = 1;
/** A side or middle this near zero, as a share of the model's size, was put there on purpose. */
const ON_ZERO_SHARE = 0.02;
const CLEARLY_LONGER = 1.2;
/** Only what is this much longer than tall has a nose. An animal's high end is its head. */
const VEHICLE_SHAPE = 1.5;
const STATIONS = 48;
/** A bonnet or a windscreen climbs no faster than this. The back of a cab is a wall. */
const STEEPEST_RAKE = 1.5;
/** As shares of the model's height. */
const CLEAR_LEAD = { rake: 0.08, height: 0.04 };

/** An OBJ file does not say which way is up. But models stand on zero, and cars are long and low. */
export function guessTurn(model: ModelData): Turn {
  const bounds = boundsOf(model.meshes);
  const tips = isZUp(bounds) ? Z_UP : 0;
  const [width, height, length] = applyTurn({ tips, spins: 0 }, bounds.size).map(Math.abs);
  const turn = { tips, spins: width > CLEARLY_LONGER * Math.max(height, length) ? 1 : 0 };
  const isBackwards = facesBackwards(fitToChassis({ model, turn }).meshes);
  return isBackwards ? { tips, spins: turn.spins + 2 } : turn;
}

function isZUp({ centre, size }: Bounds): boolean {
  const [x, y, z] = size;
  const isZero = (place: number, axis: number): boolean =>
    Math.abs(place) <= ON_ZERO_SHARE * size[axis];
  const [restsOnY, restsOnZ] = [1, 2].map((axis) => isZero(centre[axis] - size[axis] / 2, axis));
  if (restsOnY === restsOnZ) return y > CLEARLY_LONGER * z;
  // A car that lies along x, neither centred on y nor wide in it, has a flank on zero by chance.
  const isByChance = x > CLEARLY_LONGER * z && z > y && !isZero(centre[1], 1);
  return restsOnZ && !isByChance;
}

/**
 * A nose is both the lower end and the more raked one. Either alone misleads, on a flatbed or a
 * fastback, and most models face forward as they are.
 */
function facesBackwards(meshes: MeshData[]): boolean {
  const bounds = boundsOf(meshes);
  const [, height, length] = bounds.size;
  if (length <= VEHICLE_SHAPE * height) return false;
  const tops = skyline(meshes, length);
  let rake = 0;
  let lean = 0;
  tops.forEach((top, at) => {
    const rise = at > 0 ? top - tops[at - 1] : 0;
    if (Math.abs(rise) <= (STEEPEST_RAKE * length) / STATIONS) rake += rise;
    lean += (at < STATIONS / 2 ? -top : top) / (STATIONS / 2);
  });
  return rake > CLEAR_LEAD.rake * height && lean > CLEAR_LEAD.height * height;
}

/** The height of a fitted model at even steps from its back to its front. */
function skyline(meshes: MeshData[], length: number): number[] {
  const tops = new Array<number>(STATIONS).fill(0);
  for (const { positions, indices } of meshes) {
    const point = (corner: number): { y: number; station: number } => ({
      y: positions[indices[corner] * 3 + 1],
      station: (positions[indices[corner] * 3 + 2] / length + 0.5) * STATIONS - 0.5,
    });
    for (let corner = 0; corner < indices.length; corner++) {
      const next = corner % 3 === 2 ? corner - 2 : corner + 1;
      const [from, to] = [point(corner), point(next)].sort((a, b) => a.station - b.station);
      for (let at = Math.max(0, Math.ceil(from.station)); at < to.station; at++) {
        const share = (at - from.station) / (to.station - from.station);
        tops[at] = Math.max(tops[at], from.y + (to.y - from.y) * share);
      }
    }
  }
  return tops;
}
