import { length } from '../../model/arithmetic';
import { findOutward, hasDeckInward, isAtRim, markRim, safeDistance } from '../../model/deck';
import { TICKS_PER_SECOND, type Arena, type Car, type Spot } from '../../model/state';
import { bearingOfRival, createBearing, distanceBetween } from './steering';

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
const DOGGED = 30;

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

const bearing = createBearing();
const outward: Spot = { x: 0, z: 0 };

/** Takes whoever is in front of it, head on. */
const charger: Temperament = {
  appeal: (_, car, rival) =>
    bearingOfRival(car, rival, bearing).ahead / 2 - distanceBetween(car, rival),
  stalk() {},
  conviction: () => MILD,
};

/** Whether a hit from here would send the rival within 60° of straight outward. */
function isInside(arena: Arena, car: Car, rival: Car): boolean {
  const { x, z } = findOutward(arena, rival, outward);
  const push = (rival.x - car.x) * x + (rival.z - car.z) * z;
  return push > (length(x, z) * distanceBetween(car, rival)) / 2;
}

/** Swings wide to get between its rival and the centre, so that its hit points outward. */
const flanker: Temperament = {
  appeal(arena, car, rival) {
    const { x, z } = findOutward(arena, rival, outward);
    return length(x, z) / 2 - distanceBetween(car, rival);
  },
  stalk(arena, car, rival, mark) {
    const x = rival.x - car.x;
    const z = rival.z - car.z;
    if (hasDeckInward(arena, rival, FLANKING_DEPTH)) {
      if (isInside(arena, car, rival)) return;
      findOutward(arena, rival, outward);
      const metres = length(outward.x, outward.z);
      mark.x -= (outward.x / metres) * FLANKING_DEPTH;
      mark.z -= (outward.z / metres) * FLANKING_DEPTH;
    } else if (length(x, z) > SWING_DISTANCE) {
      const swing = bearingOfRival(car, rival, bearing).right < 0 ? SWING_WIDTH : -SWING_WIDTH;
      mark.x += z * swing;
      mark.z -= x * swing;
    }
  },
  conviction: (arena, car, rival) =>
    hasDeckInward(arena, rival, FLANKING_DEPTH) && !isInside(arena, car, rival) ? DOGGED : KEEN,
};

function isBaiting(tick: number): boolean {
  return tick % SPELL_TICKS >= SPELL_TICKS - BAITING_TICKS;
}

/** Now and then it runs to the rim, waits for whoever follows, and steps aside as they arrive. */
const baiter: Temperament = {
  appeal: (_, car, rival) =>
    bearingOfRival(rival, car, bearing).ahead / 2 - distanceBetween(car, rival),
  stalk(arena, car, rival, mark, tick) {
    if (!isBaiting(tick)) return;
    const { right, distance } = bearingOfRival(rival, car, bearing);
    if (distance < SIDESTEP_DISTANCE && isAtRim(arena, car, BAITING_MARGIN, BAITING_MARGIN)) {
      const side = right < 0 ? -SIDESTEP : SIDESTEP;
      mark.x = car.x + rival.noseZ * side;
      mark.z = car.z - rival.noseX * side;
    } else {
      markRim(arena, car, BAITING_MARGIN, mark);
    }
  },
  conviction: (_arena, _car, _rival, tick) => (isBaiting(tick) ? DOGGED : MILD),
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
