// Drivers that never attack: they lap, weave or flee, and wait for their rivals to fall.
import type { DriverMaker } from '../../src/control/bots/driver';
import { nearestRival } from '../../src/control/bots/targets';
import { cos, FULL_TURN, headingOf, length, sin, wrapAngle } from '../../src/model/arithmetic';
import { safeDistance, vanishingRadius } from '../../src/model/deck';
import { TICKS_PER_SECOND, type Arena, type Car, type Spot } from '../../src/model/state';
import { assisted, steerAt } from './scripted-drivers';

/** It steers at the point of its lap that lies this many radians on. */
const LAP_AHEAD = 0.8;
const GAP_BERTH = 2.5;
const WEAVE_TICKS = 1.7 * TICKS_PER_SECOND;
const WAYS_OUT = 16;
const FLIGHT_STRIDE = 4;
const FLIGHT_MARGIN = 2;
/** Metres from its pursuer that a metre short of the margin, and a radian of turning, are worth. */
const EDGE_DREAD = 3;
const TURN_DREAD = 1;
const PANIC_RANGE = 5;

interface Pace {
  throttle?: number;
  boost?: boolean;
}

interface Lap extends Pace {
  /** Of the safe deck's radius. */
  share: number;
  /** How far the share swings to either side. */
  weave?: number;
  turn: 1 | -1;
}

function pointOfLap(arena: Arena, share: number, angle: number): Spot {
  const gap = vanishingRadius(arena);
  const radius = Math.max(gap + GAP_BERTH, arena.safeRadius * share);
  return { x: radius * sin(angle), z: radius * cos(angle) };
}

function lapper({ share, weave = 0, turn, throttle = 1, boost = false }: Lap): DriverMaker {
  return (carId) =>
    ({ cars, arena, tick }) => {
      const car = cars[carId];
      const swing = weave * sin(wrapAngle((FULL_TURN * tick) / WEAVE_TICKS));
      const mark = pointOfLap(arena, share + swing, headingOf(car.x, car.z) + turn * LAP_AHEAD);
      return { throttle, steer: steerAt(car, mark), boost };
    };
}

/** The spot a stride away that is furthest from a rival, of those with deck to spare. */
function wayOut(arena: Arena, car: Car, rival: Spot): Spot {
  let best: Spot = car;
  let most = -Infinity;
  for (let way = 0; way < WAYS_OUT; way++) {
    const turn = wrapAngle((FULL_TURN * way) / WAYS_OUT);
    const x = car.x + FLIGHT_STRIDE * sin(car.heading + turn);
    const z = car.z + FLIGHT_STRIDE * cos(car.heading + turn);
    const dread = EDGE_DREAD * Math.max(0, FLIGHT_MARGIN - safeDistance(arena, x, z));
    const worth = length(x - rival.x, z - rival.z) - dread - TURN_DREAD * Math.abs(turn);
    if (worth <= most) continue;
    most = worth;
    best = { x, z };
  }
  return best;
}

function fleer({ throttle = 1, boost = false }: Pace): DriverMaker {
  return assisted((carId) => (state) => {
    const car = state.cars[carId];
    const rival = nearestRival(state, car) ?? car;
    const near = length(rival.x - car.x, rival.z - car.z) < PANIC_RANGE;
    return { throttle, steer: steerAt(car, wayOut(state.arena, car, rival)), boost: boost && near };
  });
}

export const EVADERS: Record<string, DriverMaker> = {
  'tight laps': lapper({ share: 0.25, turn: -1 }),
  'middle laps': lapper({ share: 0.4, turn: 1 }),
  'wide laps': lapper({ share: 0.65, turn: -1 }),
  'slow laps': lapper({ share: 0.4, turn: -1, throttle: 0.6 }),
  'boosted tight laps': assisted(lapper({ share: 0.3, turn: 1, boost: true })),
  'boosted wide laps': assisted(lapper({ share: 0.55, turn: -1, boost: true })),
  weaving: lapper({ share: 0.45, weave: 0.2, turn: 1 }),
  'boosted weaving': assisted(lapper({ share: 0.4, weave: 0.25, turn: -1, boost: true })),
  fleeing: fleer({}),
  'slow fleeing': fleer({ throttle: 0.7 }),
  'boosted fleeing': fleer({ boost: true }),
};
