import { clamp } from '../../model/arithmetic';
import type { Command } from '../../model/command';
import type { Spot } from '../../model/free-spot';
import type { Car, Rink } from '../../model/state';
import { brakeAtEdge } from '../edge-assist';
import { aheadOf, distanceBetween, driveAt, markRival, rightOf } from './steering';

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
}

/** The weight of one look against all before it. */
const LEARNING_RATE = 0.05;
const BOOST_LEARNING_RATE = 0.3;
/** A driver who turns at random is turning toward the bot half of the time. */
const PURSUER = 0.62;
/** Tangents of the angle off its nose: within the first it is aiming, within the second, aimed. */
const AIMING = 0.6;
const AIMED = 0.25;
const BOOST_RANGE_ALLOWANCE = 2;

const mark: Spot = { x: 0, z: 0 };

/** Until it has watched a rival, a bot expects a straight charge. */
export function assumeHabits(): Habits {
  return { pursuit: 0.9, throttle: 1, lead: 0.3, boostRange: 5 };
}

function hasInSights(car: Car, target: Car, tangent: number): boolean {
  return Math.abs(rightOf(car, target)) < aheadOf(car, target) * tangent;
}

/** Learns from one look at how a rival is driving. */
export function observe(habits: Habits, rival: Car, car: Car): void {
  if (rival.struckTicks > 0) return;
  const aimed = hasInSights(rival, car, AIMED);
  const pursuing = aimed || rival.steer * rightOf(rival, car) > 0;
  habits.pursuit += (Number(pursuing) - habits.pursuit) * LEARNING_RATE;
  if (hasInSights(rival, car, AIMING)) observeAim(habits, rival, car);

  const distance = distanceBetween(rival, car);
  if (rival.boostTicks > 0 && aimed) {
    const range = Math.max(habits.boostRange, distance + BOOST_RANGE_ALLOWANCE);
    habits.boostRange += (range - habits.boostRange) * BOOST_LEARNING_RATE;
  } else if (aimed && rival.cooldownTicks === 0 && distance < habits.boostRange) {
    const range = distance - BOOST_RANGE_ALLOWANCE;
    habits.boostRange += (range - habits.boostRange) * LEARNING_RATE * 2;
  }
}

function observeAim(habits: Habits, rival: Car, car: Car): void {
  habits.throttle += (rival.throttle - habits.throttle) * LEARNING_RATE;
  // Nudge the lead toward the one that explains how it is steering.
  markRival(rival, car, habits.lead, mark);
  const expected = rightOf(rival, mark) / distanceBetween(rival, car);
  const surprise = rival.steer / 3.5 - expected;
  const crossing = Math.sign(car.vx * rival.noseZ - car.vz * rival.noseX);
  habits.lead = clamp(habits.lead + surprise * crossing * LEARNING_RATE * 4, -1, 1);
}

/** What a rival is expected to do: chase the bot in its own way, or else carry on as it is. */
export function predict(rink: Rink, habits: Habits, rival: Car, car: Car, command: Command): void {
  if (habits.pursuit > PURSUER) {
    markRival(rival, car, habits.lead, mark);
    driveAt(rival, mark, command);
    command.throttle = Math.max(0, command.throttle) * habits.throttle;
  } else {
    command.steer = rival.steer;
    command.throttle = rival.throttle;
  }
  command.boost =
    rival.cooldownTicks === 0 &&
    hasInSights(rival, car, AIMED) &&
    distanceBetween(rival, car) < habits.boostRange;
  brakeAtEdge(rink.arena, rival, command);
}
