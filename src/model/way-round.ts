import type { Car, Spot } from './state';

const OUTWARD_LEAN = 0.3;
/** Metres in favour of passing on the +x side, or two cars could circle a hole and never meet. */
const SIDE_BIAS = 1;

/** Something round to avoid; its radius includes the berth to give it. */
export interface Circle extends Spot {
  radius: number;
}

/** Moves a mark aside if a circle, made wider by `extra` metres, lies in a car's way to it. */
export function goRound(circle: Circle, car: Car, mark: Spot, extra = 0): void {
  const radius = circle.radius + extra;
  const wayX = mark.x - car.x;
  const wayZ = mark.z - car.z;
  const toX = circle.x - car.x;
  const toZ = circle.z - car.z;
  const waySquared = wayX * wayX + wayZ * wayZ;
  const along = toX * wayX + toZ * wayZ;
  const across = toX * wayZ - toZ * wayX;
  if (along <= 0 || along >= waySquared || across * across >= radius * radius * waySquared) return;

  // Follow the tangent on the side that the straight way already favours, or lean outward from
  // inside the berth.
  const intrusion = radius / Math.sqrt(toX * toX + toZ * toZ);
  const cosine = intrusion < 1 ? Math.sqrt(1 - intrusion * intrusion) : -OUTWARD_LEAN;
  const sine = Math.min(1, intrusion) * (across > wayZ * SIDE_BIAS ? -1 : 1);
  mark.x = car.x + toX * cosine + toZ * sine;
  mark.z = car.z + toZ * cosine - toX * sine;
}
