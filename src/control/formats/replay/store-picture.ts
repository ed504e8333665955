import type { Goal, Obstacle, Pickup } from '../../../model/state';
import type { BallPicture, CarPicture, HillPicture, Picture } from '../../session/picture';
import {
  BALL,
  CAR,
  GOAL,
  HILL,
  MATCH,
  MAX_SLOTS,
  OBSTACLE,
  OBSTACLE_CODES,
  PHASE_CODES,
  PICKUP,
  PICKUP_CODES,
  STAGE_CODES,
  type RowFormat,
} from './columns';
import type { Tracks } from './replay';
import { Track } from './track';

function fillMatch(row: Float64Array, picture: Picture): void {
  const { at } = MATCH;
  row[at.stage] = STAGE_CODES.indexOf(picture.stage);
  row[at.round] = picture.round;
  row[at.clockSeconds] = picture.clockSeconds;
  row[at.radius] = picture.arena.radius;
  row[at.fullRadius] = picture.arena.fullRadius;
  row[at.safeRadius] = picture.arena.safeRadius;
  row[at.holeRadius] = picture.arena.holeRadius;
}

function fillCar(row: Float64Array, car: CarPicture): void {
  const { at } = CAR;
  row[at.x] = car.x;
  row[at.y] = car.y;
  row[at.z] = car.z;
  row[at.heading] = car.heading;
  row[at.vx] = car.vx;
  row[at.vz] = car.vz;
  row[at.steer] = car.steer;
  row[at.phase] = PHASE_CODES.indexOf(car.phase);
  row[at.phaseSeconds] = car.phaseSeconds;
  row[at.charge] = car.charge;
  row[at.boosting] = Number(car.boosting);
  row[at.struck] = Number(car.struck);
  row[at.shielded] = Number(car.shielded);
  row[at.heavy] = Number(car.heavy);
  row[at.score] = car.score;
  row[at.windingUp] = Number(car.windingUp);
}

function fillObstacle(row: Float64Array, obstacle: Obstacle): void {
  const { at } = OBSTACLE;
  row[at.kind] = OBSTACLE_CODES.indexOf(obstacle.kind);
  row[at.x] = obstacle.x;
  row[at.z] = obstacle.z;
  row[at.heading] = obstacle.heading;
  row[at.spin] = obstacle.spin;
  row[at.halfLength] = obstacle.halfLength;
  row[at.radius] = obstacle.radius;
}

function fillPickup(row: Float64Array, pickup: Pickup): void {
  const { at } = PICKUP;
  row[at.kind] = PICKUP_CODES.indexOf(pickup.kind);
  row[at.x] = pickup.x;
  row[at.z] = pickup.z;
}

function fillGoal(row: Float64Array, goal: Goal): void {
  const { at } = GOAL;
  row[at.side] = goal.side;
  row[at.x] = goal.x;
  row[at.z] = goal.z;
  row[at.halfWidth] = goal.halfWidth;
}

function fillBall(row: Float64Array, ball: BallPicture): void {
  const { at } = BALL;
  row[at.x] = ball.x;
  row[at.y] = ball.y;
  row[at.z] = ball.z;
}

function fillHill(row: Float64Array, hill: HillPicture): void {
  const { at } = HILL;
  row[at.x] = hill.x;
  row[at.z] = hill.z;
  row[at.radius] = hill.radius;
  row[at.nextX] = hill.nextX;
  row[at.nextZ] = hill.nextZ;
  row[at.secondsLeft] = hill.secondsLeft;
  row[at.holder] = hill.holder;
  row[at.isContested] = Number(hill.isContested);
}

function storeParts(parts: readonly number[], track: Track, sample: number): void {
  track.row.set(parts);
  track.store(sample);
}

function storeList<Thing>(
  things: Thing[],
  fill: (row: Float64Array, thing: Thing) => void,
  layout: RowFormat,
  tracks: Track[],
  sample: number,
): void {
  while (tracks.length < Math.min(things.length, MAX_SLOTS)) tracks.push(new Track(layout));
  for (let slot = 0; slot < tracks.length; slot++) {
    const track = tracks[slot];
    if (slot < things.length) fill(track.row, things[slot]);
    else track.row.fill(0);
    track.store(sample);
  }
}

export function storePicture(picture: Picture, tracks: Tracks, sample: number): void {
  fillMatch(tracks.match.row, picture);
  tracks.match.store(sample);
  storeList(picture.cars, fillCar, CAR, tracks.cars, sample);
  storeList(picture.obstacles, fillObstacle, OBSTACLE, tracks.obstacles, sample);
  storeList(picture.pickups, fillPickup, PICKUP, tracks.pickups, sample);
  storeList(picture.goals, fillGoal, GOAL, tracks.goals, sample);
  if (picture.ball) storeList([picture.ball], fillBall, BALL, tracks.balls, sample);
  if (picture.hill) storeList([picture.hill], fillHill, HILL, tracks.hills, sample);
  storeParts(picture.arena.tiles, tracks.tiles, sample);
  storeParts(picture.arena.rails, tracks.rails, sample);
}
