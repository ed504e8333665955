import { length } from '../../model/arithmetic';
import { safeDistance } from '../../model/deck';
import type { Car, MatchState, Pickup } from '../../model/state';
import { crowdAround } from './crowds';
import { isRunner, type Habits } from './habits';
import { distanceBetween } from './steering';
import type { Temperament } from './temperaments';

const MOST_HUNTERS = 2;
/** In metres of appeal: for keeping to one quarry or going after a runner, and against the rest. */
const LOYALTY = 3;
const RUNNER_APPEAL = 8;
const SHIELD_DETERRENT = 10;
const CROWD_DETERRENT = 6;
const NEIGHBOUR_DETERRENT = 6;
const PRIZE_RANGE = 9;
const PRIZE_MARGIN = 1;

/** Whether two other cars are already nearer to a rival. Every bot reckons this alike. */
function isCrowded({ cars }: MatchState, car: Car, rival: Car): boolean {
  const own = distanceBetween(car, rival);
  let nearer = 0;
  for (let i = 0; i < cars.length; i++) {
    if (cars[i] === car || cars[i] === rival || cars[i].phase !== 'driving') continue;
    const distance = distanceBetween(cars[i], rival);
    if (distance < own || (distance === own && i < car.id)) nearer++;
  }
  return nearer >= MOST_HUNTERS;
}

/** Only the two cars nearest a person's car may hunt it. */
export function mayHunt(
  state: MatchState,
  car: Car,
  rival: Car,
  people: readonly number[],
): boolean {
  if (rival === car || rival.phase !== 'driving') return false;
  return !people.includes(rival.id) || !isCrowded(state, car, rival);
}

export function chooseQuarry(
  state: MatchState,
  car: Car,
  temperament: Temperament,
  people: readonly number[],
  memory?: { quarry: Car | undefined; habits: readonly Habits[] },
): Car | undefined {
  let quarry: Car | undefined;
  let most = -Infinity;
  for (let i = 0; i < state.cars.length; i++) {
    const rival = state.cars[i];
    if (!mayHunt(state, car, rival, people)) continue;
    let appeal = temperament.appeal(state.arena, car, rival);
    if (rival === memory?.quarry) appeal += LOYALTY;
    if (memory && isRunner(memory.habits[i])) appeal += RUNNER_APPEAL;
    if (rival.shieldTicks > 0) appeal -= SHIELD_DETERRENT;
    if (appeal > most) appeal -= NEIGHBOUR_DETERRENT * crowdAround(state, rival, car, rival);
    if (appeal > most && isCrowded(state, car, rival)) appeal -= CROWD_DETERRENT;
    if (appeal <= most) continue;
    quarry = rival;
    most = appeal;
  }
  return quarry;
}

/** The nearest other car on the deck, leaving out `besides`. */
export function nearestRival({ cars }: MatchState, car: Car, besides?: Car): Car | undefined {
  let nearest: Car | undefined;
  let least = Infinity;
  for (let i = 0; i < cars.length; i++) {
    if (cars[i] === car || cars[i] === besides || cars[i].phase !== 'driving') continue;
    const distance = distanceBetween(car, cars[i]);
    if (distance >= least) continue;
    nearest = cars[i];
    least = distance;
  }
  return nearest;
}

/** The nearest pick-up that is worth the trip. */
export function choosePrize({ pickups, arena }: MatchState, car: Car): Pickup | undefined {
  let prize: Pickup | undefined;
  let least = PRIZE_RANGE;
  for (let i = 0; i < pickups.length; i++) {
    const { x, z } = pickups[i];
    const distance = length(x - car.x, z - car.z);
    if (distance >= least || safeDistance(arena, x, z) < PRIZE_MARGIN) continue;
    prize = pickups[i];
    least = distance;
  }
  return prize;
}
