// Stand-ins that a bot moves about in its head. They are overwritten, never made anew.
import { createCar } from '../../model/car';
import { copyCar } from '../../model/copy';
import type { Car } from '../../model/state';

export function createDouble(): Car {
  return createCar(0, 'classic', 'canyon');
}

/** A double counts its hits from now on, and is `out` when it has no car to stand in for. */
export function standIn(car: Car | undefined, double: Car): void {
  if (car) copyCar(car, double);
  else double.phase = 'out';
  double.hits = 0;
}
