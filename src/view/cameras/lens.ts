import type { Viewpoint } from '../../control/input/pointing';
import { clamp } from '../../model/arithmetic';

/** Where a camera looks, and from where. It looks along (sin, cos) of `azimuth`, down by `pitch`. */
export type Shot = Viewpoint;

/** The tangents of half the view's width and height. */
export interface Lens {
  across: number;
  down: number;
}

export interface WorldPoint {
  x: number;
  y: number;
  z: number;
}

export interface ScreenPoint {
  x: number;
  y: number;
}

/** A part of the view, which runs from -1 to 1 each way, with up positive. */
export interface Pane {
  side: number;
  top: number;
  bottom: number;
}

/** What is behind the camera counts as this far in front, and so lies far out on its own side. */
const LEAST_DEPTH = 0.01;

export const blankShot = (): Shot => ({ x: 0, y: 0, z: 0, azimuth: 0, pitch: 0, distance: 0 });

export const distanceToFit = (frame: Lens, lens: Lens): number =>
  Math.max(frame.across / lens.across, frame.down / lens.down);

const rightOfAim = ({ x, z, azimuth }: Shot, point: WorldPoint): number =>
  (point.x - x) * Math.cos(azimuth) - (point.z - z) * Math.sin(azimuth);

const beyondAim = ({ x, z, azimuth }: Shot, point: WorldPoint): number =>
  (point.x - x) * Math.sin(azimuth) + (point.z - z) * Math.cos(azimuth);

/** Where a point shows, from -1 to 1 each way, with up positive. */
export function sight(shot: Shot, lens: Lens, point: WorldPoint, into: ScreenPoint): ScreenPoint {
  const sin = Math.sin(shot.pitch);
  const cos = Math.cos(shot.pitch);
  const beyond = beyondAim(shot, point);
  const above = point.y - shot.y;
  const depth = Math.max(shot.distance + beyond * cos - above * sin, LEAST_DEPTH);
  into.x = rightOfAim(shot, point) / (depth * lens.across);
  into.y = (beyond * sin + above * cos) / (depth * lens.down);
  return into;
}

const seen: ScreenPoint = { x: 0, y: 0 };

/** Slides a shot over the deck by `share` of the least that brings a point into a pane. */
export function slideToShow(
  shot: Shot,
  lens: Lens,
  point: WorldPoint,
  pane: Pane,
  share = 1,
): void {
  const sin = Math.sin(shot.pitch);
  const cos = Math.cos(shot.pitch);
  const above = point.y - shot.y;
  const reach = shot.distance - above * sin;
  const slope = clamp(sight(shot, lens, point, seen).y, pane.bottom, pane.top) * lens.down;
  const beyond = (slope * reach - above * cos) / (sin - slope * cos);
  const widest = pane.side * lens.across * (reach + beyond * cos);
  const right = rightOfAim(shot, point);
  const forward = share * (beyondAim(shot, point) - beyond);
  const sideways = share * (right - clamp(right, -widest, widest));
  shot.x += forward * Math.sin(shot.azimuth) + sideways * Math.cos(shot.azimuth);
  shot.z += forward * Math.cos(shot.azimuth) - sideways * Math.sin(shot.azimuth);
}

/** How far outside a pane a point shows, in halves of the view; 0 inside it. */
export function overshoot(shot: Shot, lens: Lens, point: WorldPoint, pane: Pane): number {
  const { x, y } = sight(shot, lens, point, seen);
  return Math.max(0, Math.abs(x) - pane.side, y - pane.top, pane.bottom - y);
}
