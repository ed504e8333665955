// Drivers that share no steering with the bots, to show that the bots are good in general.
import type { DriverMaker } from '../../src/control/bots/driver';
import { nearestRival } from '../../src/control/bots/targets';
import { length } from '../../src/model/arithmetic';
import type { Command } from '../../src/model/command';
import type { Car, Spot } from '../../src/model/state';
import { angleTo, assisted, steerAt } from './scripted-drivers';

const CENTRE: Spot = { x: 0, z: 0 };

type Tactic = (car: Car, rival: Car, distance: number) => Command;

function partner(tactic: Tactic): DriverMaker {
  return assisted((carId) => (state) => {
    const car = state.cars[carId];
    const rival = nearestRival(state, car);
    return rival ? tactic(car, rival, length(rival.x - car.x, rival.z - car.z)) : ram(car, CENTRE);
  });
}

function ram(car: Car, mark: Spot, mayBoost = false): Command {
  const error = Math.abs(angleTo(car, mark));
  return { throttle: error < 1 ? 1 : 0, steer: steerAt(car, mark), boost: mayBoost && error < 0.2 };
}

/** Leads its rival, and boosts the moment it is in range. */
const sniper: Tactic = (car, rival, distance) => {
  const seconds = distance / 20;
  const mark = { x: rival.x + rival.vx * seconds, z: rival.z + rival.vz * seconds };
  return ram(car, mark, distance < 6);
};

/** Holds the middle, facing its rival, and boosts only when they come close. */
const goalkeeper: Tactic = (car, rival, distance) => {
  if (distance < 5) return ram(car, rival, true);
  return length(car.x, car.z) > 6 ? ram(car, CENTRE) : { ...ram(car, rival), throttle: 0 };
};

/** Swerves out of the way of a fast charge, and attacks at all other times. */
const matador: Tactic = (car, rival, distance) => {
  const charging = Math.abs(angleTo(rival, car)) < 0.3 && length(rival.vx, rival.vz) > 8;
  if (!charging || distance > 8) return ram(car, rival, distance < 5);
  return { throttle: 1, steer: angleTo(car, rival) < 0 ? 1 : -1, boost: false };
};

export const SPARRING_PARTNERS: Record<string, DriverMaker> = {
  sniper: partner(sniper),
  goalkeeper: partner(goalkeeper),
  matador: partner(matador),
};
