import { createBot } from '../../src/control/bots/bot';
import type { DriverMaker } from '../../src/control/bots/driver';
import { brakeAtEdge } from '../../src/control/bots/edge-assist';
import { playMatch } from '../../src/control/bots/headless-match';
import type { LevelId } from '../../src/control/bots/levels';
import { length } from '../../src/model/arithmetic';
import { idleCommand } from '../../src/model/command';
import { goRoundGaps } from '../../src/model/deck';
import type { ArenaId } from '../../src/model/setup';
import { winningSide } from '../../src/model/standings';
import { TICKS_PER_SECOND, type Car, type MatchState, type Spot } from '../../src/model/state';
import { angleTo, steerAt } from './scripted-drivers';

/** The ball is stuck for as long as it stays within this many metres of one spot. */
const STUCK_RADIUS = 2;
/** A scripted driver drives once its mark is within this many radians of its nose. */
const CHARGING_ANGLE = 0.6;
const CENTRE: Spot = { x: 0, z: 0 };
const PARKED_METRES = 1;
const GOAL_LINE_SHARE = 0.88;

/** A bot among bots, who owes no one a person's room. */
export function player(level: LevelId): DriverMaker {
  return (carId, seed) => createBot({ carId, level, seed });
}

/** Drives to a spot, and stops `within` so many metres of it. */
function headingFor(
  find: (state: MatchState, car: Car) => Spot,
  within: number,
  boosts = false,
): DriverMaker {
  return (carId) => {
    const command = idleCommand();
    return (state) => {
      const car = state.cars[carId];
      const { x, z } = find(state, car);
      const mark = { x, z };
      goRoundGaps(state.arena, car, mark);
      const isFacing = Math.abs(angleTo(car, mark)) < CHARGING_ANGLE;
      command.steer = steerAt(car, mark);
      command.throttle = isFacing && length(x - car.x, z - car.z) > within ? 1 : 0;
      command.boost = boosts && isFacing;
      brakeAtEdge(state.arena, car, command);
      return command;
    };
  };
}

export const goalParker = headingFor(({ goals }, { side }) => {
  return { x: goals[side].x * GOAL_LINE_SHARE, z: goals[side].z * GOAL_LINE_SHARE };
}, PARKED_METRES);
export const ballChaser = headingFor(({ ball }) => ball ?? CENTRE, 0);
export const boostingBallChaser = headingFor(({ ball }) => ball ?? CENTRE, 0, true);
export const hillParker = headingFor(({ hill }) => hill ?? CENTRE, PARKED_METRES);

export interface Meeting {
  mode: 'football' | 'hill';
  arena: ArenaId;
  matches: number;
  /** The driver being measured, and its rival. They change ends from match to match. */
  seats: [DriverMaker, DriverMaker];
  /** So many cars of each. */
  each: number;
}

export interface MeetingResult {
  /** The first driver's. */
  winPercent: number;
  /** Of the clock, which stops for kick-offs. */
  secondsPerGoal: number;
  ownGoalPercent: number;
  ballStuckSeconds: number;
}

/** Plays whole matches on the seeds from 1 up, with pick-ups on, as in the game. */
export function playMeeting({ mode, arena, matches, seats, each }: Meeting): MeetingResult {
  const total = { wins: 0, ticks: 0, goals: 0, ownGoals: 0, ballStuck: 0 };
  for (let seed = 1; seed <= matches; seed++) {
    const measured = seed % 2;
    const isMeasured = (id: number): boolean => id % 2 === measured;
    const drivers = Array.from({ length: 2 * each }, (_, id) =>
      seats[isMeasured(id) ? 0 : 1](id, seed),
    );
    const anchor = { x: 0, z: 0, tick: 0 };
    const bodies = drivers.map(() => 'classic' as const);
    const end = playMatch({ mode, arena, seed, bodies, pickups: true }, drivers, (state) => {
      const { ball, tick, stage } = state;
      if (stage === 'playing') total.ticks++;
      if (!ball) return;
      if (stage === 'playing' && length(ball.x - anchor.x, ball.z - anchor.z) < STUCK_RADIUS) {
        total.ballStuck = Math.max(total.ballStuck, tick - anchor.tick);
      } else {
        Object.assign(anchor, { x: ball.x, z: ball.z, tick });
      }
    });
    total.wins += Number(isMeasured(winningSide(end)));
    total.goals += end.cars[0].score + end.cars[1].score;
    for (const car of end.cars) total.ownGoals += car.ownGoals;
  }
  return {
    winPercent: (100 * total.wins) / matches,
    secondsPerGoal: total.ticks / TICKS_PER_SECOND / total.goals,
    ownGoalPercent: (100 * total.ownGoals) / total.goals,
    ballStuckSeconds: total.ballStuck / TICKS_PER_SECOND,
  };
}
