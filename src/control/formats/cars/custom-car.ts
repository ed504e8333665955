import { PAINT_MATERIAL } from '../../session/paints';
import type { ModelData } from './model-data';
import { boundsOf, mapAxes, type Vector } from './bounds';
import { applyTurn, SPIN_COUNT, TIP_COUNT, type Turn } from './turn';

/** A player's own model. It rides on the chassis, whose collision shape it never changes. */
export interface CustomCar {
  id: string;
  name: string;
  /** In the file's own units and orientation. */
  model: ModelData;
  turn: Turn;
  /** Keeps the player's paint off a material that only happens to be named for it. */
  keepsColours?: boolean;
}

/** What the player changed about a car, and nothing else: another tab may be changing the rest. */
export type CarEdit = Partial<Omit<CustomCar, 'id' | 'model'>>;

/** The room on the chassis. */
export const BODY_BOX_METRES: Vector = [1.3, 1.3, 2];
export const MAX_NAME_LENGTH = 20;

/** Control characters, and the marks that would reverse the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

/** One printable line of at most MAX_NAME_LENGTH characters; empty if nothing is left. */
export function cleanName(text: string): string {
  const line = text.normalize('NFC').replace(/\s+/g, ' ').replace(UNPRINTABLE, '').trim();
  return [...line.replace(/ +/g, ' ')].slice(0, MAX_NAME_LENGTH).join('').trim();
}

/** A blank name leaves the old one. */
export function rename(car: CustomCar, text: string): CarEdit {
  return { name: cleanName(text) || car.name };
}

/** A quarter turn that brings the next of the model's six sides to the top. */
export function tip(car: CustomCar): CarEdit {
  return { turn: { ...car.turn, tips: (car.turn.tips + 1) % TIP_COUNT } };
}

/** A quarter turn about the vertical. */
export function spin(car: CustomCar): CarEdit {
  return { turn: { ...car.turn, spins: (car.turn.spins + 1) % SPIN_COUNT } };
}

export function canTakePaint({ materials }: ModelData): boolean {
  return materials.some(({ name }) => name === PAINT_MATERIAL);
}

/** The model turned, centred and scaled to fill BODY_BOX_METRES, with its base at y = 0. */
export function fitToChassis({
  model,
  turn,
  keepsColours,
}: Omit<CustomCar, 'id' | 'name'>): ModelData {
  const { centre, size } = boundsOf(model.meshes);
  const extent = applyTurn(turn, size).map(Math.abs);
  const scale = Math.min(...mapAxes((axis) => BODY_BOX_METRES[axis] / extent[axis]));
  const place = (point: Vector): Vector => {
    const centred = mapAxes((axis) => point[axis] - centre[axis]);
    const [x, y, z] = applyTurn(turn, centred);
    return [x * scale, (y + extent[1] / 2) * scale, z * scale];
  };
  const meshes = model.meshes.map((mesh) => ({
    ...mesh,
    positions: mapVectors(mesh.positions, place),
    normals: mapVectors(mesh.normals, (normal) => applyTurn(turn, normal)),
  }));
  // The view knows the paint by its name alone.
  const materials = model.materials.map((material) =>
    keepsColours ? { ...material, name: '' } : material,
  );
  return { ...model, meshes, materials };
}

function mapVectors(vectors: Float32Array, change: (vector: Vector) => Vector): Float32Array {
  const changed = new Float32Array(vectors.length);
  for (let at = 0; at < vectors.length; at += 3) {
    changed.set(change([vectors[at], vectors[at + 1], vectors[at + 2]]), at);
  }
  return changed;
}
