import { clearEffects, enterPhase, placeCar } from './car';
import { isOffDeck, landingHeading } from './deck';
import { NOBODY } from './events';
import { carPassing, moveToFreeSpot } from './free-spot';
import type { Mode } from './modes/mode';
import { TICK_SECONDS } from './physics/driving';
import type { Car, MatchState } from './state';
import { TUNING } from './tuning';

/** A car is out when its centre crosses an edge. Only falls in play are scored. */
export function judgeEdge(state: MatchState, mode: Mode, car: Car): void {
  if (car.phase !== 'driving' || !isOffDeck(state.arena, car)) return;
  const by = car.creditTicks > 0 ? car.lastHitter : NOBODY;
  clearEffects(car);
  enterPhase(car, 'falling');
  if (state.stage !== 'playing') return;

  state.events.push({ type: 'fall', car: car.id, by });
  car.falls++;
  if (by === NOBODY) car.ownFalls++;
  else state.cars[by].knockouts++;
  mode.scoreFall(state, car, by);
}

/** Carries a falling car along its parabola, until it returns or is out for the round. */
export function fall(state: MatchState, mode: Mode, car: Car): void {
  car.vy -= TUNING.gravity * TICK_SECONDS;
  car.x += car.vx * TICK_SECONDS;
  car.y += car.vy * TICK_SECONDS;
  car.z += car.vz * TICK_SECONDS;
  if (car.phaseTicks < TUNING.fallTicks) return;

  if (mode.carsReturn && state.stage === 'playing') startDrop(state, car);
  else enterPhase(car, 'out');
}

export function startDrop(state: MatchState, car: Car): void {
  moveToFreeSpot(state, TUNING.landingMargin, car);
  placeCar(car, car.x, car.z, landingHeading(state.arena, car, carPassing(state, car)));
  car.y = TUNING.dropHeight;
  enterPhase(car, 'dropping');
}

/** Brings a returning car down from the sky, gathering speed, and shields it when it lands. */
export function drop(state: MatchState, car: Car): void {
  const progress = Math.min(1, car.phaseTicks / TUNING.dropTicks);
  const y = TUNING.dropHeight * (1 - progress * progress);
  car.vy = (y - car.y) / TICK_SECONDS;
  car.y = y;
  if (progress < 1) return;

  car.vy = 0;
  car.shieldTicks = TUNING.shieldTicks;
  enterPhase(car, 'driving');
  state.events.push({ type: 'land', car: car.id });
}
