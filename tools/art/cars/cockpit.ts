import { STEERING_WHEEL } from '../../../src/view/cars/car-space';
import type { Objects } from './parts';
import { around, ball, bothSides, lathe, place, tube, type Face, type Placement } from './surfaces';

export const WHEEL_RADIUS = 0.175;
export const WHEEL_PLACEMENT: Placement = {
  at: [0, STEERING_WHEEL.y, STEERING_WHEEL.z],
  turn: [(-STEERING_WHEEL.tilt * 180) / Math.PI, 0, 0],
};

function driver(): Face[] {
  const { y, z } = STEERING_WHEEL;
  const chest = lathe(
    [
      [0.21, 0.4],
      [0.24, 0.76],
      [0.2, 0.98],
      [0, 1.06],
    ],
    8,
    (row) => (row < 1 ? 'suit' : 'paint'),
  );
  const arm = tube(
    [
      [0.16, 0.9, -0.3],
      [0.28, 0.75, -0.08],
      [WHEEL_RADIUS + 0.01, y, z - 0.03],
    ],
    [0.085, 0.072, 0.05],
    5,
    (row) => (row === 0 ? 'paint' : 'suit'),
  );
  const body = place(chest, { at: [0, 0, -0.3], scale: [1, 1, 0.72] });
  return [...body, ...bothSides(arm)];
}

/** The wheel with the gloves that hold it. It is made lying flat, with its top toward +z. */
function wheel(): Face[] {
  const section = [...around(3), 0].map((angle): [number, number] => [
    WHEEL_RADIUS + 0.026 * Math.cos(angle),
    0.026 * Math.sin(angle),
  ]);
  const sides = 10;
  const rim = lathe(section, sides, (_, side) => (side % (sides - 1) === 0 ? 'trim' : 'carnival'));
  const hub = lathe(
    [
      [0.025, -0.3],
      [0.062, 0.01],
      [0, 0.04],
    ],
    5,
    (row) => (row === 0 ? 'chrome' : 'paint'),
  );
  const spokes = [90, 180, 270].flatMap((degrees) => {
    const spoke = tube(
      [
        [0, 0, 0],
        [0, 0, WHEEL_RADIUS],
      ],
      0.02,
      3,
      'chrome',
    );
    return place(spoke, { turn: [0, degrees, 0] });
  });
  const glove = place(ball([0.058, 0.062, 0.07], 5, 'trim'), { at: [WHEEL_RADIUS, 0.005, 0] });
  return place([...rim, ...hub, ...spokes, ...bothSides(glove)], WHEEL_PLACEMENT);
}

/** The seat, the driver up to the neck, and the steering wheel, which all four bodies share. */
export function cockpit(): Objects {
  const seat = place(ball([0.31, 0.34, 0.09], 6, 'seat', 0.55), {
    at: [0, 0.72, -0.52],
    turn: [-8, 0, 0],
  });
  return { seat, driver: driver(), wheel: wheel() };
}
