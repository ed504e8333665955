import { length } from '../../model/arithmetic';
import { APOTHEM, hexDistance, safeDistance } from '../../model/floor';
import type { Spot } from '../../model/free-spot';
import { TICKS_PER_SECOND, type Arena, type Car } from '../../model/state';
import { bearingOfRival, distanceBetween } from './steering';

export const TEMPERAMENT_IDS = ['charger', 'flanker', 'baiter', 'vulture'] as const;
export type TemperamentId = (typeof TEMPERAMENT_IDS)[number];

/** Whom a bot goes for, and how it likes to come at them when nothing better offers. */
export interface Temperament {
  /** The rival with the highest appeal is hunted. It is in metres: one metre nearer adds one. */
  appeal(arena: Arena, car: Car, rival: Car): number;
  /** `mark` starts on the rival, and may be moved to wherever the bot would rather be. */
  stalk(arena: Arena, car: Car, rival: Car, mark: Spot, tick: number): void;
}

const SIDESTEP_DISTANCE = 8;
const FLANKING_DEPTH = 4.5;
const BAITING_MARGIN = 3.5;
/** A baiter that no one takes up gets bored: it baits for the last part of each spell only. */
const SPELL_TICKS = 10 * TICKS_PER_SECOND;
const BAITING_TICKS = 3.5 * TICKS_PER_SECOND;
const SIDESTEP = 5;
const RIM_APPEAL = 3;

/** Takes whoever is in front of it, head on. */
const charger: Temperament = {
  appeal: (_, car, rival) => bearingOfRival(car, rival).ahead / 2 - distanceBetween(car, rival),
  stalk() {},
};

/** Gets between its rival and the centre, so that its hit points outward. */
const flanker: Temperament = {
  appeal: (_, car, rival) => length(rival.x, rival.z) / 2 - distanceBetween(car, rival),
  stalk(arena, car, rival, mark) {
    const outward = length(rival.x, rival.z);
    const inside = (rival.x - car.x) * rival.x + (rival.z - car.z) * rival.z;
    const inPlace = inside > (outward * distanceBetween(car, rival)) / 2;
    if (inPlace || outward < arena.holeRadius + FLANKING_DEPTH) return;
    mark.x -= (rival.x / outward) * FLANKING_DEPTH;
    mark.z -= (rival.z / outward) * FLANKING_DEPTH;
  },
};

/** Shows itself near the rim to whoever is facing it, and steps aside as they arrive. */
const baiter: Temperament = {
  appeal: (_, car, rival) => bearingOfRival(rival, car).ahead / 2 - distanceBetween(car, rival),
  stalk(arena, car, rival, mark, tick) {
    const { ahead, right, distance } = bearingOfRival(rival, car);
    const takingBait = ahead > Math.abs(right);
    if (!takingBait || tick % SPELL_TICKS < SPELL_TICKS - BAITING_TICKS) return;
    if (distance < SIDESTEP_DISTANCE) {
      const side = right < 0 ? -SIDESTEP : SIDESTEP;
      mark.x = car.x + rival.noseZ * side;
      mark.z = car.z - rival.noseX * side;
    } else {
      const rim = Math.max(0, arena.safeRadius * APOTHEM - BAITING_MARGIN);
      const scale = rim / (hexDistance(car.x, car.z) + Number.EPSILON);
      mark.x = car.x * scale;
      mark.z = car.z * scale;
    }
  },
};

/** Picks off whoever is nearest an edge, however far away. */
const vulture: Temperament = {
  appeal: (arena, car, rival) =>
    -RIM_APPEAL * safeDistance(arena, rival.x, rival.z) - distanceBetween(car, rival),
  stalk() {},
};

export const TEMPERAMENTS: Record<TemperamentId, Temperament> = {
  charger,
  flanker,
  baiter,
  vulture,
};
