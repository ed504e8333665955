import { length } from './arithmetic';
import { credit, massOf, strike } from './car';
import { edgeDistance, safeDistance } from './deck';
import { moveToFreeSpot } from './free-spot';
import { randomItem } from './random';
import { PICKUP_KINDS, type PickupKind } from './setup';
import type { Car, MatchState, Pickup } from './state';
import { TUNING } from './tuning';

/** At its rim a shockwave still has this share of its force. */
const SHOCKWAVE_RIM_SHARE = 0.4;

const EFFECTS: Record<PickupKind, (car: Car, state: MatchState) => void> = {
  heavy(car) {
    car.heavyTicks = TUNING.heavyTicks;
  },
  refill(car) {
    car.cooldownTicks = 0;
    car.refillTicks = TUNING.refillTicks;
  },
  shockwave(car, state) {
    for (const other of state.cars) {
      if (other !== car && other.phase === 'driving' && other.shieldTicks === 0) blast(other, car);
    }
  },
};

function blast(victim: Car, source: Car): void {
  const awayX = victim.x - source.x;
  const awayZ = victim.z - source.z;
  const distance = length(awayX, awayZ);
  if (distance >= TUNING.shockwaveRadius) return;
  const force = 1 - ((1 - SHOCKWAVE_RIM_SHARE) * distance) / TUNING.shockwaveRadius;
  // It first stops a car that was coming in, or a charge would simply cancel it.
  const incoming = Math.max(0, -(victim.vx * awayX + victim.vz * awayZ) / distance);
  const speed = (incoming + TUNING.shockwaveSpeed * force) / Math.max(1, massOf(victim));
  victim.vx += (awayX / distance) * speed;
  victim.vz += (awayZ / distance) * speed;
  strike(victim, TUNING.struckTicks * force);
  credit(victim, source);
}

/** Lets cars collect pick-ups, drops those whose deck has gone, and sets out new ones. */
export function updatePickups(state: MatchState): void {
  const { pickups } = state;
  for (let i = pickups.length - 1; i >= 0; i--) {
    const { kind, x, z } = pickups[i];
    const car = collectorOf(state, pickups[i]);
    if (car) {
      car.collected++;
      EFFECTS[kind](car, state);
      state.events.push({ type: 'pickup', car: car.id, kind, x, z });
    }
    if (car || edgeDistance(state.arena, x, z) < 0) pickups.splice(i, 1);
  }
  if (pickups.length < TUNING.pickupLimit && --state.pickupTicks <= 0) setOutPickup(state);
}

function collectorOf({ cars }: MatchState, pickup: Pickup): Car | undefined {
  let collector: Car | undefined;
  let nearest = TUNING.pickupReach;
  for (let i = 0; i < cars.length; i++) {
    const distance = length(cars[i].x - pickup.x, cars[i].z - pickup.z);
    if (cars[i].phase !== 'driving' || distance >= nearest) continue;
    collector = cars[i];
    nearest = distance;
  }
  return collector;
}

function setOutPickup(state: MatchState): void {
  const pickup = { kind: randomItem(state.random, PICKUP_KINDS), x: 0, z: 0 };
  moveToFreeSpot(state, TUNING.pickupMargin, pickup);
  if (safeDistance(state.arena, pickup.x, pickup.z) > 0) state.pickups.push(pickup);
  state.pickupTicks = TUNING.pickupIntervalTicks;
}
