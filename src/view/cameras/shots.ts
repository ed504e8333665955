import { DEGREE, mix, shareOf } from '../../model/arithmetic';
import { ARENAS, perArena } from '../../model/arenas';
import { FULL_RADIUS } from '../../model/hexagon';
import type { CarPicture, Picture } from '../../control/session/picture';
import type { Exhibit } from '../../control/menus/screen';
import { distanceToFit, type Lens, type Shot, type WorldPoint } from './lens';

/** The player's own swipes: `zoom` multiplies the distance. */
export interface Orbit {
  azimuth: number;
  zoom: number;
}

export const ZOOM_RANGE = { least: 0.4, most: 1.6 };
/** Metres that must fit on each side of the centre for a deck of the usual size to show. */
const ARENA_FRAME = { across: 17.2, down: 12.6 };
/** Cars in a crowd hide each other, so the camera looks down on them more steeply. */
const CROWD = { cars: 6, degrees: 6, liftMetres: 0.6 };
const EXHIBIT_FRAMES = {
  turntable: { across: 2.6, down: 2.9, y: 2.4, pitch: 13 * DEGREE },
  podium: { across: 4.9, down: 3.7, y: 3.2, pitch: 9 * DEGREE },
};
/** By the time that a car has fallen this far, the camera looks down, with the rim still in view. */
const PEER = { metres: 6, pitch: 62 * DEGREE, pull: 0.55 };
const TOUR_RADIANS_PER_SECOND = 0.06;
/** A close-up follows a falling car this far down. */
const FALL_FOLLOWED_METRES = 14;
/** A close-up looks in from over the edge, this far round from straight in. */
const CLOSE_UP_SWING = 55 * DEGREE;

/** From 0 on a wide screen to 1 on a tall one. */
const tallness = (lens: Lens): number => shareOf(lens.down / lens.across, 0.7, 2);

/** How many times the usual deck's size an arena is. */
const sizeOf = perArena((id) => {
  const reaches = ARENAS[id].outline.flat().map(({ x, z }) => Math.hypot(x, z));
  return Math.max(...reaches) / FULL_RADIUS;
});

function aimAt(shot: Shot, x: number, y: number, z: number): void {
  shot.x = x;
  shot.y = y;
  shot.z = z;
}

/** The whole arena. Moving in slides the target toward the player's car. */
export function orbitShot(
  shot: Shot,
  lens: Lens,
  orbit: Orbit,
  { arena, cars }: Picture,
  car?: WorldPoint,
): void {
  const pull = car ? shareOf(orbit.zoom, 1, ZOOM_RANGE.least + 0.1) : 0;
  const crowding = shareOf(cars.length, 2, CROWD.cars);
  const wide = 1 - tallness(lens);
  aimAt(
    shot,
    (car?.x ?? 0) * pull,
    -CROWD.liftMetres * crowding * wide * (1 - pull),
    (car?.z ?? 0) * pull,
  );
  shot.azimuth = orbit.azimuth;
  shot.pitch = (mix(36, 23, wide) + CROWD.degrees * crowding) * DEGREE;
  shot.distance = distanceToFit(ARENA_FRAME, lens) * sizeOf(arena.id) * orbit.zoom;
}

/** Tips a shot over the edge, to watch a car go down. */
export function peerAfter(shot: Shot, car: WorldPoint): void {
  const share = shareOf(-car.y, 0, PEER.metres);
  const pull = share * PEER.pull;
  aimAt(shot, mix(shot.x, car.x, pull), shot.y, mix(shot.z, car.z, pull));
  shot.pitch = mix(shot.pitch, PEER.pitch, share);
}

/** Behind a car, looking over its driver's head. It dives after a car that falls. */
export function chaseShot(
  shot: Shot,
  lens: Lens,
  zoom: number,
  car: CarPicture,
  place: WorldPoint,
): void {
  const isFalling = car.phase === 'falling';
  const lead = isFalling ? 0 : 3;
  if (!isFalling) shot.azimuth = car.heading;
  const y = isFalling ? place.y : 0.8;
  aimAt(shot, place.x + lead * Math.sin(car.heading), y, place.z + lead * Math.cos(car.heading));
  shot.pitch = (isFalling ? 68 : mix(22, 28, tallness(lens))) * DEGREE;
  shot.distance = (isFalling ? 15 : mix(12.5, 17, tallness(lens))) * zoom;
}

export function closeUpShot(shot: Shot, lens: Lens, car: WorldPoint): void {
  aimAt(shot, car.x, Math.max(car.y, -FALL_FOLLOWED_METRES) + 0.6, car.z);
  shot.azimuth = Math.atan2(-car.x, -car.z) + CLOSE_UP_SWING;
  shot.pitch = 20 * DEGREE;
  shot.distance = Math.max(6 / lens.across, 4.5 / lens.down);
}

/** A slow circle, low enough to show the sky, with the arena under the logo. */
export function tourShot(shot: Shot, lens: Lens, { arena }: Picture, seconds: number): void {
  aimAt(shot, 0, mix(2.4, 0, tallness(lens)), 0);
  shot.azimuth = seconds * TOUR_RADIANS_PER_SECOND;
  shot.pitch = mix(12, 21, tallness(lens)) * DEGREE;
  shot.distance =
    distanceToFit(ARENA_FRAME, lens) * sizeOf(arena.id) * mix(0.92, 0.8, tallness(lens));
}

export function exhibitShot(shot: Shot, lens: Lens, kind: Exhibit['kind']): void {
  const frame = EXHIBIT_FRAMES[kind];
  aimAt(shot, 0, frame.y, 0);
  shot.azimuth = 0;
  shot.pitch = frame.pitch;
  shot.distance = distanceToFit(frame, lens);
}
