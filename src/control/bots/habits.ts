import { clamp } from '../../model/arithmetic';
import type { Command } from '../../model/command';
import type { Car, Rink, Spot } from '../../model/state';
import { brakeAtEdge } from './edge-assist';
import {
  bearingOf,
  bearingOfRival,
  createBearing,
  driveAt,
  markRival,
  STEERING_GAIN,
} from './steering';

/** What a bot believes about how one rival drives. */
export interface Habits {
  /** The share of looks at which it was facing the bot, or turning to. */
  pursuit: number;
  /** Its pedal when it has the bot in its sights. */
  throttle: number;
  /** The share of the bot's motion that it aims ahead by; negative if it aims late. */
  lead: number;
  /** It boosts once the bot is in its sights and this near. */
  boostRange: number;
  /** The share of looks at which it was at speed, and not going for the car nearest it. */
  flight: number;
}

/** The weight of one look against all before it. */
const LEARNING_RATE = 0.05;
const FAST_LEARNING_RATE = 0.2;
/** A driver who turns at random is turning toward the bot half of the time. */
const PURSUER = 0.62;
/** A lapping driver's `flight` is well above this, and a fighter's well below. */
const RUNNER = 0.6;
/** Tangents of the angle off its nose: within the first it is aiming, within the second, aimed. */
const AIMING = 0.6;
const AIMED = 0.25;
const BOOST_RANGE_ALLOWANCE = 2;

const mark: Spot = { x: 0, z: 0 };
const bearing = createBearing();

/** Until it has watched a rival, a bot expects a straight charge. */
export function assumeHabits(): Habits {
  return { pursuit: 0.9, throttle: 1, lead: 0.3, boostRange: 5, flight: 0.3 };
}

export function isRunner({ flight }: Habits): boolean {
  return flight > RUNNER;
}

/** Learns from one look at how a rival is driving. */
export function observe(habits: Habits, rival: Car, car: Car): void {
  if (rival.struckTicks > 0) return;
  const { ahead, right, distance } = bearingOfRival(rival, car, bearing);
  const aimed = Math.abs(right) < ahead * AIMED;
  const pursuing = aimed || rival.steer * right > 0;
  habits.pursuit += (Number(pursuing) - habits.pursuit) * LEARNING_RATE;
  if (Math.abs(right) < ahead * AIMING) observeAim(habits, rival, car);
  if (!aimed) return;

  if (rival.boostTicks > 0) {
    const range = Math.max(habits.boostRange, distance + BOOST_RANGE_ALLOWANCE);
    habits.boostRange += (range - habits.boostRange) * FAST_LEARNING_RATE;
  } else if (rival.cooldownTicks === 0 && distance < habits.boostRange) {
    const range = distance - BOOST_RANGE_ALLOWANCE;
    habits.boostRange += (range - habits.boostRange) * FAST_LEARNING_RATE;
  }
}

/** Nudges the believed lead toward the one that explains how the rival is steering. */
function observeAim(habits: Habits, rival: Car, car: Car): void {
  habits.throttle += (rival.throttle - habits.throttle) * LEARNING_RATE;
  markRival(rival, car, habits, mark);
  const { right, distance } = bearingOf(rival, mark, bearing);
  const surprise = rival.steer / STEERING_GAIN - right / distance;
  const crossing = Math.sign(car.vx * rival.noseZ - car.vz * rival.noseX);
  habits.lead = clamp(habits.lead + surprise * crossing * FAST_LEARNING_RATE, -1, 1);
}

/** What a rival is expected to do: chase the bot in its own way, or else carry on as it is. */
export function predict(rink: Rink, habits: Habits, rival: Car, car: Car, command: Command): void {
  markRival(rival, car, habits, mark);
  if (habits.pursuit > PURSUER && !isRunner(habits)) {
    driveAt(rival, mark, command);
    command.throttle = Math.max(0, command.throttle) * habits.throttle;
  } else {
    command.steer = rival.steer;
    command.throttle = rival.throttle;
  }
  command.boost = rival.cooldownTicks === 0 && isInSights(rival, habits);
  brakeAtEdge(rink.arena, rival, command);
}

function isInSights(rival: Car, habits: Habits): boolean {
  const { ahead, right, distance } = bearingOf(rival, mark, bearing);
  return Math.abs(right) < ahead * AIMED && distance < habits.boostRange;
}
