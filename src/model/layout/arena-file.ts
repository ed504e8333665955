// What an arena's JSON file holds, once control/formats/arenas has passed it. All in metres.
import type { Theme } from './theme';

export type FilePoint = readonly [x: number, z: number];

/** A list of corners, or a regular hexagon of that radius with corners on its x axis. */
export type FileShape = readonly FilePoint[] | { hexagon: number; at?: FilePoint };

export type FileObstacle =
  | { kind: 'bumper'; at: FilePoint; radius: number }
  /** An arm that reaches out both ways, and turns at `spin` radians a second. */
  | { kind: 'sweeper'; at: FilePoint; radius: number; reach: number; spin: number };

export interface ArenaFile {
  name: { en: string; zh: string };
  /** The deck is all that these cover, less the holes. They may overlap, as a bridge does. */
  outline: readonly FileShape[];
  holes?: readonly FileShape[];
  /** Paves the deck with loose hexagons, this wide from side to side. */
  tiles?: { width: number };
  /** A list of points stays open at its ends. With `hits`, a section breaks after so many. */
  rails?: readonly { along: FileShape; hits?: number }[];
  obstacles?: readonly FileObstacle[];
  /** The two mouths, which make the arena a pitch. */
  goals?: readonly { from: FilePoint; to: FilePoint }[];
  /** A ring of that radius, or twelve places that are taken in order. 0° faces +z, and 90° +x. */
  starts: { ring: number } | readonly (readonly [x: number, z: number, degrees: number])[];
  surface: { traction: number };
  theme?: Partial<Theme>;
}
