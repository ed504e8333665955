// Where the ring of king of the hill goes.
import { length } from './arithmetic';
import { markAnywhere, safeDistance } from './deck';
import { NOBODY } from './events';
import { sweptDistance } from './physics/shapes';
import type { Hill, MatchState, Spot } from './state';
import { TUNING } from './tuning';

const CANDIDATES = 96;
/** A move is worth making if it is this long. */
const LEAST_MOVE = 9;
/** A metre of ring over the edge or an obstacle counts for this many of any other fault. */
const OVERHANG_WEIGHT = 20;

const candidate: Spot = { x: 0, z: 0 };

/** The first ring is as nearly the same way off for every car as the deck allows. */
export function setOutRing(state: MatchState): void {
  const ring: Hill = {
    x: 0,
    z: 0,
    radius: TUNING.hillRadius,
    nextX: 0,
    nextZ: 0,
    ticksLeft: 0,
    holder: NOBODY,
    isContested: false,
  };
  state.hill = ring;
  chooseNext(state, ring, unfairness);
  advance(state, ring);
}

export function moveRing(state: MatchState, ring: Hill): void {
  if (--ring.ticksLeft > 0) return;
  advance(state, ring);
  state.events.push({ type: 'hill-move', x: ring.x, z: ring.z });
}

function advance(state: MatchState, ring: Hill): void {
  ring.x = ring.nextX;
  ring.z = ring.nextZ;
  ring.radius = Math.min(TUNING.hillRadius, roomAt(state, ring));
  ring.ticksLeft = TUNING.hillTicks;
  chooseNext(state, ring, nearness);
}

/** Metres by which a spot falls short. */
type Fault = (state: MatchState, ring: Hill, spot: Spot) => number;

const nearness: Fault = (_, ring, { x, z }) =>
  Math.max(0, LEAST_MOVE - length(x - ring.x, z - ring.z));

const unfairness: Fault = ({ cars }, _, { x, z }) => {
  const ways = cars.map((car) => length(car.x - x, car.z - z));
  return Math.max(...ways) - Math.min(...ways);
};

function chooseNext(state: MatchState, ring: Hill, faultOf: Fault): void {
  let least = Infinity;
  candidate.x = candidate.z = 0;
  for (let tries = 0; tries < CANDIDATES && least > 0; tries++) {
    const overhang = Math.max(0, TUNING.hillRadius - roomAt(state, candidate));
    const fault = OVERHANG_WEIGHT * overhang + faultOf(state, ring, candidate);
    if (fault < least) {
      least = fault;
      ring.nextX = candidate.x;
      ring.nextZ = candidate.z;
    }
    markAnywhere(state.arena, state.random, candidate);
  }
}

function roomAt({ arena, obstacles }: MatchState, { x, z }: Spot): number {
  let room = safeDistance(arena, x, z);
  for (const obstacle of obstacles) room = Math.min(room, sweptDistance(obstacle, x, z));
  return room;
}
