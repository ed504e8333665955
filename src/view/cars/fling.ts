import type { CarPicture } from '../../control/session/picture';
import { length, mix, shareOf } from '../../model/arithmetic';
import { APOTHEM, hexDistance } from '../../model/hexagon';
import { edgeDistance } from '../../model/deck';
import type { Arena, Spot } from '../../model/state';
import type { WorldPoint } from '../cameras/lens';
import { isCharted } from '../world/deck-shape';
import { findChute } from './chute';

/** In metres a second: how fast a car that crawls off, and one that is blasted off, is thrown up. */
const LIFT = { least: 8.5, most: 10.5, fullAtSpeed: 14 };
const GRAVITY = 16;
/** The car's own speed is spent in about this long, so that it stays near enough to see. */
const COAST_SECONDS = 0.15;
/** It drifts on outward, clear of the rim that would hide it. */
const OUTWARD_SPEED = 2.1;
/** At the top of the arc, with the car the right way up again. */
export const BAIL_OUT_SECONDS = 0.75;
/** More drivers than this are seldom in the air at once. */
export const MOST_PARACHUTES = 6;
/** The parachute plucks its driver up and aside from the car, then sinks and drifts on outward. */
const FLOAT = { up: 1.1, aside: 2.2, pluckSeconds: 0.15, sinkSpeed: 2, driftShare: 0.25 };
/** Metres from the deck that an outward flight must keep: on the way up, and as it passes the deck. */
const CLEAR = { early: 0.5, passing: 2.1 };

const probe: WorldPoint = { x: 0, y: 0, z: 0 };

/**
 * The arc on which a falling car is drawn. By the rules it drops like a stone, and the deck would
 * hide it at once. The arc follows from one picture of the fall, so a replay has the same one.
 */
export class Fling {
  private x = 0;
  private z = 0;
  private vx = 0;
  private vz = 0;
  /** Whether it drops through a gap at `chute`, since deck lies in the way outward. */
  private isIntoHole = false;
  private readonly chute: Spot = { x: 0, z: 0 };

  follow(car: CarPicture, arena: Arena): this {
    this.x = car.x - car.vx * car.phaseSeconds;
    this.z = car.z - car.vz * car.phaseSeconds;
    this.vx = car.vx;
    this.vz = car.vz;
    if (isCharted(arena.id)) return this.aimOn(arena);
    this.chute.x = this.chute.z = 0;
    const midway = (APOTHEM * (arena.holeRadius + arena.radius)) / 2;
    this.isIntoHole = arena.holeRadius > 0 && hexDistance(this.x, this.z) < midway;
    return this;
  }

  private aimOn(arena: Arena): this {
    this.isIntoHole = false;
    const isClear =
      this.clearanceAt(arena, 0.4) > CLEAR.early && this.clearanceAt(arena, 1.35) > CLEAR.passing;
    if (isClear) return this;
    this.isIntoHole = true;
    this.chute.x = this.x;
    this.chute.z = this.z;
    findChute(arena, this.chute);
    return this;
  }

  private clearanceAt(arena: Arena, seconds: number): number {
    const { x, z } = this.at(seconds, probe);
    return -edgeDistance(arena, x, z);
  }

  /** Where it is, `seconds` after leaving the deck. */
  at(seconds: number, into: WorldPoint): WorldPoint {
    const { x, z, vx, vz } = this;
    const lift = mix(LIFT.least, LIFT.most, shareOf(length(vx, vz), 0, LIFT.fullAtSpeed));
    const spent = 1 - Math.exp(-seconds / COAST_SECONDS);
    const outward = (OUTWARD_SPEED * seconds) / (length(x, z) || 1);
    into.x = this.isIntoHole
      ? mix(x, this.chute.x, spent)
      : x * (1 + outward) + vx * COAST_SECONDS * spent;
    into.z = this.isIntoHole
      ? mix(z, this.chute.z, spent)
      : z * (1 + outward) + vz * COAST_SECONDS * spent;
    into.y = seconds * (lift - (GRAVITY * seconds) / 2);
    return into;
  }

  /** A spot along the rim that the flight leaves clear, `metres` from where it starts. */
  beside(metres: number, into: WorldPoint): WorldPoint {
    const { x, z } = this;
    const aside = (this.freeSide * metres) / (length(x, z) || 1);
    into.x = x + z * aside;
    into.y = 0;
    into.z = z - x * aside;
    return into;
  }

  /** Along the rim, the other way from the car. */
  private get freeSide(): number {
    return this.vx * this.z > this.vz * this.x ? -1 : 1;
  }

  /** Where its driver's parachute is, `seconds` after opening. */
  driverAt(seconds: number, into: WorldPoint): WorldPoint {
    const { x, z } = this;
    const { y } = this.at(BAIL_OUT_SECONDS, into);
    const plucked = 1 - Math.exp(-seconds / FLOAT.pluckSeconds);
    const side = this.isIntoHole ? 0 : this.freeSide;
    const aside = (side * FLOAT.aside * plucked) / (length(x, z) || 1);
    this.at(BAIL_OUT_SECONDS + FLOAT.driftShare * seconds, into);
    into.x += z * aside;
    into.y = y + FLOAT.up * plucked - FLOAT.sinkSpeed * seconds;
    into.z -= x * aside;
    return into;
  }
}

/** From its full height a returning car would loom in front of a high camera, and hide the fight. */
const DROP_SHARE = 0.4;

const fling = new Fling();

/** Where a car is drawn. */
export function placeOf(car: CarPicture, arena: Arena, into: WorldPoint): WorldPoint {
  if (car.phase === 'falling') return fling.follow(car, arena).at(car.phaseSeconds, into);
  into.x = car.x;
  into.y = car.y * DROP_SHARE;
  into.z = car.z;
  return into;
}
