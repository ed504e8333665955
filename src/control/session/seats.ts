import type { BodyId } from '../../model/setup';
import type { LevelId } from '../bots/levels';
import type { TemperamentId } from '../bots/temperaments';
import type { Look } from './looks';

/** Who sits in a car and how it looks. */
export interface Entrant {
  /** Empty for a person who has given none. Screens then find a word in their own language. */
  name: string;
  body: BodyId;
  /** An index into PAINTS. */
  paint: number;
  look?: Look;
  /** Its team, 0 or 1, in a match between teams. In a free-for-all it has none. */
  side?: number;
  /** The id of an imported model that rides on the chassis in the body's place. */
  customCar?: string;
  /** Among people from elsewhere, a bot must be shown to be one. */
  isMarkedBot?: boolean;
  /** A person elsewhere is at the wheel, and their name shows over the car. */
  isFriend?: boolean;
  /** One of the people who play round this screen, by keys, a gamepad or a phone as a pad. */
  sharesScreen?: boolean;
}

/** A device here, someone elsewhere, or a bot. */
export type DriverKind = 'local' | 'remote' | 'bot';

/** One place in a match. Seat i has car i. */
export interface Seat extends Entrant {
  driver: DriverKind;
  /** The id of the person on the couch whose device drives it. */
  person?: number;
  /** The bot that drives whenever no person does. */
  bot: { level: LevelId; temperament: TemperamentId };
}

/** The cars whose driver is of one of these kinds. */
export function carsDrivenBy(seats: readonly Seat[], ...kinds: DriverKind[]): number[] {
  return seats.flatMap(({ driver }, car) => (kinds.includes(driver) ? car : []));
}
