import type { Command } from '../../model/command';
import type { MatchState } from '../../model/state';

/** Drives one car through one match. Call it once a tick; it may reuse the command it returns. */
export type Driver = (state: MatchState) => Command;

/** Makes a fresh driver for one car in the match with this seed. */
export type DriverMaker = (carId: number, seed: number) => Driver;
