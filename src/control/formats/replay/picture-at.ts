import { ARENAS } from '../../../model/arenas';
import type { Goal, Obstacle, Pickup } from '../../../model/state';
import type { BallPicture, CarPicture, HillPicture, Picture } from '../../session/picture';
import {
  BALL,
  CAR,
  GOAL,
  HILL,
  MATCH,
  OBSTACLE,
  OBSTACLE_CODES,
  PHASE_CODES,
  PICKUP,
  PICKUP_CODES,
  SAMPLES_PER_SECOND,
  STAGE_CODES,
} from './columns';
import type { Replay } from './replay';
import type { Instant, Track } from './track';

/** Nothing drives or falls this far between two samples: it was put somewhere new. */
const TELEPORT_METRES = 2;
const CAR_PLACE = [CAR.at.x, CAR.at.y, CAR.at.z];
const BALL_PLACE = [BALL.at.x, BALL.at.y, BALL.at.z];
const HILL_PLACE = [HILL.at.x, HILL.at.z, HILL.at.nextX, HILL.at.nextZ];
const OBSTACLE_PLACE = [OBSTACLE.at.x, OBSTACLE.at.z];

const instant: Instant = { before: 0, after: 0, share: 0 };

function changeIn(track: Track, column: number): number {
  return Math.abs(track.get(instant.after, column) - track.get(instant.before, column));
}

function teleports(track: Track, place: number[]): boolean {
  for (let axis = 0; axis < place.length; axis++) {
    const { steps } = track.layout.columns[place[axis]];
    if (changeIn(track, place[axis]) > TELEPORT_METRES * steps) return true;
  }
  return false;
}

function showMatch(row: Float64Array, picture: Picture): void {
  const { at } = MATCH;
  picture.stage = STAGE_CODES[row[at.stage]];
  picture.round = row[at.round];
  picture.clockSeconds = row[at.clockSeconds];
  picture.arena.radius = row[at.radius];
  picture.arena.fullRadius = row[at.fullRadius];
  picture.arena.safeRadius = row[at.safeRadius];
  picture.arena.holeRadius = row[at.holeRadius];
}

function showCar(row: Float64Array, car: CarPicture): void {
  const { at } = CAR;
  car.x = row[at.x];
  car.y = row[at.y];
  car.z = row[at.z];
  car.heading = row[at.heading];
  car.vx = row[at.vx];
  car.vz = row[at.vz];
  car.steer = row[at.steer];
  car.phase = PHASE_CODES[row[at.phase]];
  car.phaseSeconds = row[at.phaseSeconds];
  car.charge = row[at.charge];
  car.boosting = row[at.boosting] === 1;
  car.windingUp = row[at.windingUp] === 1;
  car.struck = row[at.struck] === 1;
  car.shielded = row[at.shielded] === 1;
  car.heavy = row[at.heavy] === 1;
  car.score = row[at.score];
}

function showCars(tracks: Track[], newRound: boolean, cars: CarPicture[]): void {
  for (let id = 0; id < tracks.length; id++) {
    const row = tracks[id].blend(instant, newRound || teleports(tracks[id], CAR_PLACE));
    showCar(row, (cars[id] ??= {} as CarPicture));
  }
  cars.length = tracks.length;
}

function showObstacles(tracks: Track[], newRound: boolean, obstacles: Obstacle[]): void {
  const { at } = OBSTACLE;
  let count = 0;
  for (let slot = 0; slot < tracks.length; slot++) {
    const track = tracks[slot];
    const replaced = changeIn(track, at.kind) > 0 || teleports(track, OBSTACLE_PLACE);
    const row = track.blend(instant, newRound || replaced);
    const kind = OBSTACLE_CODES[row[at.kind]];
    if (!kind) continue;
    const obstacle = (obstacles[count++] ??= {} as Obstacle);
    obstacle.kind = kind;
    obstacle.x = row[at.x];
    obstacle.z = row[at.z];
    obstacle.heading = row[at.heading];
    obstacle.spin = row[at.spin];
    obstacle.halfLength = row[at.halfLength];
    obstacle.radius = row[at.radius];
  }
  obstacles.length = count;
}

function showPickups(tracks: Track[], pickups: Pickup[]): void {
  const { at } = PICKUP;
  let count = 0;
  for (let slot = 0; slot < tracks.length; slot++) {
    const row = tracks[slot].blend(instant, true);
    const kind = PICKUP_CODES[row[at.kind]];
    if (!kind) continue;
    const pickup = (pickups[count++] ??= {} as Pickup);
    pickup.kind = kind;
    pickup.x = row[at.x];
    pickup.z = row[at.z];
  }
  pickups.length = count;
}

function showGoals(tracks: Track[], newRound: boolean, goals: Goal[]): void {
  const { at } = GOAL;
  for (let slot = 0; slot < tracks.length; slot++) {
    const row = tracks[slot].blend(instant, newRound);
    const goal = (goals[slot] ??= {} as Goal);
    goal.side = row[at.side];
    goal.x = row[at.x];
    goal.z = row[at.z];
    goal.halfWidth = row[at.halfWidth];
  }
  goals.length = tracks.length;
}

function showBall(track: Track, newRound: boolean, ball = {} as BallPicture): BallPicture {
  const { at } = BALL;
  const row = track.blend(instant, newRound || teleports(track, BALL_PLACE));
  ball.x = row[at.x];
  ball.y = row[at.y];
  ball.z = row[at.z];
  return ball;
}

function showHill(track: Track, cars: number, hill = {} as HillPicture): HillPicture {
  const { at } = HILL;
  const row = track.blend(instant, teleports(track, HILL_PLACE));
  hill.x = row[at.x];
  hill.z = row[at.z];
  hill.radius = row[at.radius];
  hill.nextX = row[at.nextX];
  hill.nextZ = row[at.nextZ];
  hill.secondsLeft = row[at.secondsLeft];
  hill.holder = Math.min(row[at.holder], cars - 1);
  hill.isContested = row[at.isContested] === 1;
  return hill;
}

/** The view gets as many as the arena has, whatever a file says. */
function showParts(track: Track, count: number, newRound: boolean, parts: number[]): void {
  const row = track.blend(instant, newRound);
  for (let part = 0; part < count; part++) parts[part] = part < row.length ? row[part] : 0;
  parts.length = count;
}

/** Makes `into` the match at a time, reusing its objects. Times past either end show that end. */
export function pictureAt(replay: Replay, seconds: number, into: Picture): void {
  const { tracks, firstSample, sampleCount } = replay;
  into.seconds = seconds > 0 ? Math.min(seconds, replay.durationSeconds) : 0;
  // The nudge keeps a time that is exactly a sample's from rounding down to the one before.
  const position = into.seconds * SAMPLES_PER_SECOND + 1e-9;
  const whole = Math.floor(position);
  instant.before = firstSample + whole;
  instant.after = firstSample + Math.min(whole + 1, sampleCount - 1);
  instant.share = position - whole;

  const newRound = changeIn(tracks.match, MATCH.at.round) > 0;
  into.arena.id = replay.arena;
  showMatch(tracks.match.blend(instant, newRound), into);
  showCars(tracks.cars, newRound, into.cars);
  showObstacles(tracks.obstacles, newRound, into.obstacles);
  showPickups(tracks.pickups, into.pickups);
  showGoals(tracks.goals, newRound, into.goals);
  into.ball = tracks.balls[0] && showBall(tracks.balls[0], newRound, into.ball);
  into.hill = tracks.hills[0] && showHill(tracks.hills[0], into.cars.length, into.hill);
  const { tiles, rails } = ARENAS[replay.arena];
  showParts(tracks.tiles, tiles.length, newRound, into.arena.tiles);
  showParts(tracks.rails, rails.length, newRound, into.arena.rails);
}
