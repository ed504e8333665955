import { perilDistance } from '../../model/deck';
import { TICK_SECONDS } from '../../model/physics/driving';
import type { Arena, Car } from '../../model/state';
import { TUNING } from '../../model/tuning';
import type { Circle } from '../../model/way-round';
import type { Outcome } from './forecast';
import type { Tactic } from './manoeuvres';
import { beyondRing } from './ring-play';
import { bearingOfRival, createBearing } from './steering';

/** What a bot cares about, in points. */
const WORTH = {
  fall: 150,
  ownFall: 100,
  /** Standing on the very edge; it halves `perilRange` metres in. */
  peril: 70,
  perilRange: 2.5,
  /** For each metre of deck. */
  room: 1,
  /** A rival's trouble, against the bot's own. */
  spite: 0.7,
  hit: 4,
  boostReady: 5,
  facing: 2,
  /** For each metre from its quarry. */
  distance: 0.5,
  prize: 22,
  /** For each tick in the hill's ring, less the quarry's. */
  ringTick: 0.3,
  /** For each metre outside it. */
  ringDistance: 4,
};

/** A struck car keeps about this share of its speed as it slides, then takes this long to stop. */
const SLIDE_SHARE = 0.7;
const STOPPING_SECONDS = 0.14;

const bearing = createBearing();

/** How much a bot would like a forecast to come true. */
export function judge(arena: Arena, outcome: Outcome, { boldness, ring }: Tactic): number {
  const own = outcome.cars[0];
  const quarry = outcome.cars[1];
  let worth = -trouble(arena, own);
  if (own.phase === 'falling') {
    // A later fall leaves more time to think of something else.
    worth += outcome.ticks / 4 - (own.creditTicks === 0 ? WORTH.ownFall : 0);
  }
  if (quarry.phase !== 'out') worth += boldness * WORTH.spite * trouble(arena, quarry);
  if (quarry.phase === 'driving') {
    const { ahead, distance } = bearingOfRival(own, quarry, bearing);
    worth += (WORTH.facing * ahead) / distance - WORTH.distance * distance;
  }
  if (ring)
    worth +=
      WORTH.ringTick * outcome.ringTicks + claim(ring, own) - WORTH.spite * claim(ring, quarry);
  if (own.hits > 0) worth += WORTH.hit;
  if (outcome.prizeDistance < Infinity) {
    worth += WORTH.prize * Math.min(1, TUNING.pickupReach / outcome.prizeDistance);
  }
  return worth;
}

/** How well placed for the ring a car is, once it has stopped sliding. */
function claim(ring: Circle, car: Car): number {
  if (car.phase === 'out') return 0;
  const seconds = slideSeconds(car);
  const beyond = beyondRing(ring, car.x + car.vx * seconds, car.z + car.vz * seconds);
  return -WORTH.ringDistance * Math.max(beyond, -1);
}

function slideSeconds(car: Car): number {
  return car.struckTicks * TICK_SECONDS * SLIDE_SHARE + STOPPING_SECONDS / car.traction;
}

function trouble(arena: Arena, car: Car): number {
  if (car.phase === 'falling') return WORTH.fall;
  const seconds = slideSeconds(car);
  const room = perilDistance(arena, car.x + car.vx * seconds, car.z + car.vz * seconds);
  const unready = (WORTH.boostReady * car.cooldownTicks) / TUNING.boostCooldownTicks;
  if (room < 0) return Math.min(WORTH.fall, WORTH.peril * (1 - room / WORTH.perilRange)) + unready;
  const nearness = WORTH.perilRange / (WORTH.perilRange + room);
  return WORTH.peril * nearness * nearness - WORTH.room * room + unready;
}
