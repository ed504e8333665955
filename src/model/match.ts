import { createArena } from './arenas';
import { judgeBall } from './ball';
import { createCar } from './car';
import { idleCommand, quantise, type Command } from './command';
import { moveObstacles } from './shrinking';
import { NOBODY } from './events';
import { drop, fall, judgeEdge } from './falling';
import { modeOf } from './modes/list';
import type { Mode } from './modes/mode';
import { rollBall } from './physics/rolling';
import { collide } from './physics/collisions';
import { drive } from './physics/driving';
import { updatePickups } from './pickups';
import { createRandom } from './random';
import type { MatchSetup } from './setup';
import { enterStage, startRound } from './stages';
import { TICKS_PER_SECOND, type Car, type MatchState } from './state';
import { wearTiles } from './tiles';
import { TUNING } from './tuning';

const HANDS_OFF = idleCommand();
const quantised = idleCommand();

/** Knock-outs to win a duel, seconds of a brawl or rounds of survival; 0 in practice. */
export function matchLength(setup: MatchSetup): number {
  const { counts, defaultLength } = modeOf(setup);
  return counts === 'nothing' ? 0 : (setup.length ?? defaultLength);
}

/** Whether the match could be decided at any moment. */
export function isMatchPoint(state: MatchState): boolean {
  const { setup } = state;
  return state.stage !== 'finished' && modeOf(setup).isMatchPoint(state, matchLength(setup));
}

export function createMatch(setup: MatchSetup): MatchState {
  const { mode, arena, seed, bodies, pickups, length, frontCar, parksRival, practice } = setup;
  const sides = modeOf(setup).hasTeams
    ? bodies.map((_, id) => setup.sides?.[id] ?? id % 2)
    : undefined;
  const state: MatchState = {
    // Copied field by field, so that equal set-ups hash alike however they were written.
    setup: {
      mode,
      arena,
      seed,
      bodies: [...bodies],
      sides,
      pickups,
      length,
      frontCar,
      parksRival,
      practice,
    },
    tick: 0,
    stage: 'countdown',
    stageTicks: 0,
    clockTicks:
      modeOf(setup).counts === 'seconds' ? Math.round(matchLength(setup) * TICKS_PER_SECOND) : 0,
    round: 0,
    winner: NOBODY,
    calmTicks: 0,
    suddenDeath: false,
    suddenDeathTicks: 0,
    pickupTicks: 0,
    random: createRandom(seed),
    arena: createArena(arena),
    tileWear: [],
    cars: bodies.map((body, id) => createCar(id, body, arena)),
    obstacles: [],
    pickups: [],
    goals: [],
    events: [],
    // Named even where they stay empty, so that the engine sees one shape of state in every mode.
    ball: undefined,
    hill: undefined,
  };
  sides?.forEach((side, id) => (state.cars[id].side = side));
  beginRound(state);
  return state;
}

function beginRound(state: MatchState): void {
  startRound(state);
  modeOf(state.setup).setOut?.(state);
}

/** Plays one tick, in place. `commands[i]` drives car i; a car with none coasts. */
export function step(state: MatchState, commands: readonly Command[]): void {
  if (state.events.length > 0) state.events.length = 0;
  state.tick++;
  state.stageTicks++;
  if (state.stage === 'countdown') {
    countDown(state);
    return;
  }

  const { cars, ball } = state;
  const mode = modeOf(state.setup);
  const playing = state.stage === 'playing';
  moveObstacles(state);
  wearTiles(state, mode.carsReturn);
  for (let i = 0; i < cars.length; i++) {
    move(state, mode, cars[i], playing ? (commands[i] ?? HANDS_OFF) : HANDS_OFF);
  }
  if (ball) rollBall(ball);
  collide(state);
  if (ball) judgeBall(state, mode, ball);
  for (let i = 0; i < cars.length; i++) judgeEdge(state, mode, cars[i]);

  if (playing && state.stage === 'playing') referee(state, mode);
  else if (state.stage === 'round-over' && state.stageTicks >= TUNING.roundOverTicks) {
    beginRound(state);
  }
}

function countDown(state: MatchState): void {
  const ticksLeft = TUNING.countdownSeconds * TICKS_PER_SECOND - state.stageTicks;
  if (ticksLeft <= 0) {
    state.events.push({ type: 'count', number: 0 });
    enterStage(state, 'playing');
  } else if (state.stageTicks === 1 || ticksLeft % TICKS_PER_SECOND === 0) {
    state.events.push({ type: 'count', number: Math.ceil(ticksLeft / TICKS_PER_SECOND) });
  }
}

function move(state: MatchState, mode: Mode, car: Car, command: Command): void {
  car.phaseTicks++;
  if (car.phase === 'driving') drive(state, car, quantise(command, quantised));
  else if (car.phase === 'falling') fall(state, mode, car);
  else if (car.phase === 'dropping') drop(state, car);
}

function referee(state: MatchState, mode: Mode): void {
  state.clockTicks =
    mode.counts === 'seconds' ? Math.max(0, state.clockTicks - 1) : state.clockTicks + 1;
  if (state.setup.pickups) updatePickups(state);
  mode.referee(state, matchLength(state.setup));
  state.calmTicks++;
}
