import type { BodyId } from '../../model/setup';

/** Who sits in a car and how it looks. A match's line-up has one for each car, in order of id. */
export interface Entrant {
  name: string;
  body: BodyId;
  /** An index into PAINTS. */
  paint: number;
  /** The id of an imported model that rides on the chassis in the body's place. */
  customCar?: string;
}
