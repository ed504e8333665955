import * as v from 'valibot';
import { cleanName } from '../../../control/formats/cars/custom-car';
import { SPIN_COUNT, TIP_COUNT } from '../../../control/formats/cars/turn';

export const CAR_VERSION = 1;
/** In an exported zip, beside the OBJ. */
export const DETAILS_FILE = 'canyon-bumpers-car.json';

const below = (count: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(count - 1));

/** What the player chose about a car, as the shelf stores it and an export carries it. */
export const CarDetails = v.object({
  version: v.literal(CAR_VERSION),
  name: v.pipe(v.string(), v.transform(cleanName), v.nonEmpty()),
  turn: v.object({ tips: below(TIP_COUNT), spins: below(SPIN_COUNT) }),
  keepsColours: v.optional(v.boolean()),
});
