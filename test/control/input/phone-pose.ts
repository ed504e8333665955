const DEGREE = Math.PI / 180;

const blend = (a: number[], b: number[], degrees: number) =>
  a.map((value, axis) => value * Math.cos(degrees * DEGREE) + b[axis] * Math.sin(degrees * DEGREE));
const opposite = (vector: number[]) => vector.map((value) => -value);

/**
 * What the sensors report of a phone held before a head, worked out from the axes in the W3C's
 * definition: x east, y north, z up, turned about z, then x, then y. All angles are in degrees.
 */
export function orientationOf({ yaw = 0, pitch = 0, tilt = 0 }, screenAngle: number) {
  const level = blend([0, 1, 0], [1, 0, 0], yaw);
  const levelRight = blend([1, 0, 0], [0, -1, 0], yaw);
  const ahead = blend(level, [0, 0, 1], pitch);
  const upright = blend([0, 0, 1], opposite(level), pitch);
  const x = blend(levelRight, upright, screenAngle - tilt);
  const y = blend(upright, opposite(levelRight), screenAngle - tilt);
  const z = opposite(ahead);

  const sign = z[2] < 0 ? -1 : 1;
  const cosBeta = sign * Math.hypot(x[2], z[2]);
  return {
    alpha: (Math.atan2(-sign * y[0], sign * y[1]) / DEGREE + 360) % 360,
    beta: Math.atan2(y[2], cosBeta) / DEGREE,
    gamma: Math.atan2(-sign * x[2], sign * z[2]) / DEGREE,
  };
}
