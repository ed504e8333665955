import { length } from '../../model/arithmetic';
import { APOTHEM, hexDistance, safeDistance } from '../../model/floor';
import type { Spot } from '../../model/free-spot';
import { TICKS_PER_SECOND, type Arena, type Car } from '../../model/state';
import { bearingOfRival, distanceBetween } from './steering';

export const TEMPERAMENT_IDS = ['charger', 'flanker', 'baiter', 'vulture'] as const;
export type TemperamentId = (typeof TEMPERAMENT_IDS)[number];

/** Whom a bot goes for, and how it likes to come at them. */
export interface Temperament {
  /** The rival with the highest appeal is hunted. It is in metres: one metre nearer adds one. */
  appeal(arena: Arena, car: Car, rival: Car): number;
  /** `mark` starts on the rival, and may be moved to wherever the bot would rather be. */
  stalk(arena: Arena, car: Car, rival: Car, mark: Spot, tick: number): void;
  /** The points that it would give up, just now, to stalk in its own way. */
  conviction(arena: Arena, car: Car, rival: Car, tick: number): number;
}

/** Degrees of conviction. */
const MILD = 3;
const KEEN = 10;
const INTENT = 30;

const FLANKING_DEPTH = 4.5;
/** From further than this a flanker swings wide; from nearer it turns in. */
const SWING_DISTANCE = 4;
const SWING_WIDTH = 0.7;
const BAITING_MARGIN = 3.5;
/** A baiter that no one takes up gets bored: it baits for the last part of each spell only. */
const SPELL_TICKS = 10 * TICKS_PER_SECOND;
const BAITING_TICKS = 4.5 * TICKS_PER_SECOND;
const SIDESTEP_DISTANCE = 7;
const SIDESTEP = 5;
const RIM_APPEAL = 3;

/** Takes whoever is in front of it, head on. */
const charger: Temperament = {
  appeal: (_, car, rival) => bearingOfRival(car, rival).ahead / 2 - distanceBetween(car, rival),
  stalk() {},
  conviction: () => MILD,
};

function hasInside(arena: Arena, rival: Car): boolean {
  return length(rival.x, rival.z) > arena.holeRadius + FLANKING_DEPTH;
}

/** Whether a hit from here would send the rival within 60° of straight outward. */
function isInside(car: Car, rival: Car): boolean {
  const outward = (rival.x - car.x) * rival.x + (rival.z - car.z) * rival.z;
  return outward > (length(rival.x, rival.z) * distanceBetween(car, rival)) / 2;
}

/** Swings wide to get between its rival and the centre, so that its hit points outward. */
const flanker: Temperament = {
  appeal: (_, car, rival) => length(rival.x, rival.z) / 2 - distanceBetween(car, rival),
  stalk(arena, car, rival, mark) {
    const x = rival.x - car.x;
    const z = rival.z - car.z;
    const outward = length(rival.x, rival.z);
    if (hasInside(arena, rival)) {
      if (isInside(car, rival)) return;
      mark.x -= (rival.x / outward) * FLANKING_DEPTH;
      mark.z -= (rival.z / outward) * FLANKING_DEPTH;
    } else if (length(x, z) > SWING_DISTANCE) {
      const swing = bearingOfRival(car, rival).right < 0 ? SWING_WIDTH : -SWING_WIDTH;
      mark.x += z * swing;
      mark.z -= x * swing;
    }
  },
  conviction: (arena, car, rival) =>
    hasInside(arena, rival) && !isInside(car, rival) ? INTENT : KEEN,
};

function isBaiting(tick: number): boolean {
  return tick % SPELL_TICKS >= SPELL_TICKS - BAITING_TICKS;
}

/** Now and then it runs to the rim, waits for whoever follows, and steps aside as they arrive. */
const baiter: Temperament = {
  appeal: (_, car, rival) => bearingOfRival(rival, car).ahead / 2 - distanceBetween(car, rival),
  stalk(arena, car, rival, mark, tick) {
    if (!isBaiting(tick)) return;
    const { right, distance } = bearingOfRival(rival, car);
    const rim = Math.max(0, arena.safeRadius * APOTHEM - BAITING_MARGIN);
    const outward = hexDistance(car.x, car.z) + Number.EPSILON;
    if (distance < SIDESTEP_DISTANCE && outward > rim - BAITING_MARGIN) {
      const side = right < 0 ? -SIDESTEP : SIDESTEP;
      mark.x = car.x + rival.noseZ * side;
      mark.z = car.z - rival.noseX * side;
    } else {
      mark.x = (car.x * rim) / outward;
      mark.z = (car.z * rim) / outward;
    }
  },
  conviction: (_arena, _car, _rival, tick) => (isBaiting(tick) ? INTENT : MILD),
};

/** Picks off whoever is nearest an edge, however far away. */
const vulture: Temperament = {
  appeal: (arena, car, rival) =>
    -RIM_APPEAL * safeDistance(arena, rival.x, rival.z) - distanceBetween(car, rival),
  stalk() {},
  conviction: () => MILD,
};

export const TEMPERAMENTS: Record<TemperamentId, Temperament> = {
  charger,
  flanker,
  baiter,
  vulture,
};
