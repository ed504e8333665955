import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { STEERING_WHEEL } from '../../../src/view/cars/car-space';
import type { Objects } from './parts';
import {
  around,
  ball,
  bothSides,
  lathe,
  loft,
  place,
  tube,
  type Face,
  type Placement,
} from './surfaces';

const HELMET = { radius: 0.275, y: 1.24, z: -0.27 };
export const WHEEL_RADIUS = 0.175;
export const WHEEL_PLACEMENT: Placement = {
  at: [0, STEERING_WHEEL.y, STEERING_WHEEL.z],
  turn: [(-STEERING_WHEEL.tilt * 180) / Math.PI, 0, 0],
};

/** A point on a ball round the origin, by degrees from straight ahead. */
function onHelmet(radius: number, longitude: number, latitude: number): Vector3 {
  const [across, up] = [longitude, latitude].map((degrees) => (degrees * Math.PI) / 180);
  const level = radius * Math.cos(up);
  return new Vector3(level * Math.sin(across), radius * Math.sin(up), level * Math.cos(across));
}

function helmet(): Face[] {
  // Its poles are at the ears, so that a band of it is a racing stripe from brow to nape.
  const bands = [-90, -62, -36, -12, 12, 36, 62, 90].map((degrees): [number, number] => {
    const { y, z } = onHelmet(HELMET.radius, 0, degrees);
    return [z, y];
  });
  const dome = lathe(bands, 16, (band) => (band % 3 === 0 ? 'paint' : 'trim'));
  const longitudes = [-68, -56, -29, 0, 29, 56, 68];
  const visorRows = [-25, -17, -3, 11, 19].map((latitude, row, rows) =>
    longitudes.map((longitude, column) => {
      const atEnd = column % (longitudes.length - 1) === 0;
      const atEdge = atEnd || row % (rows.length - 1) === 0;
      const radius = HELMET.radius + (atEdge ? 0 : 0.022);
      return onHelmet(radius, longitude, latitude * (atEnd ? 0.55 : 1));
    }),
  );
  const faces = [...place(dome, { turn: [0, 0, 90] }), ...loft(visorRows, 'visor', 'open')];
  return place(faces, { at: [0, HELMET.y, HELMET.z] });
}

function driver(): Face[] {
  const { y, z } = STEERING_WHEEL;
  const chest = lathe(
    [
      [0.21, 0.4],
      [0.24, 0.76],
      [0.215, 0.92],
      [0.12, 1],
      [0, 1.01],
    ],
    8,
    (row) => (row < 2 ? 'suit' : 'paint'),
  );
  const arm = tube(
    [
      [0.13, 0.93, -0.33],
      [0.25, 0.87, -0.26],
      [0.28, 0.75, -0.08],
      [WHEEL_RADIUS + 0.01, y, z - 0.03],
    ],
    [0.06, 0.082, 0.068, 0.05],
    6,
    (row) => (row === 0 ? 'paint' : 'suit'),
  );
  const leg = tube(
    [
      [0.1, 0.46, -0.26],
      [0.14, 0.53, 0.08],
      [0.14, 0.36, 0.38],
    ],
    0.09,
    5,
    'suit',
  );
  const body = place(chest, { at: [0, 0, -0.3], scale: [1, 1, 0.72] });
  return [...body, ...bothSides([...arm, ...leg])];
}

/** The wheel with the gloves that hold it. It is made lying flat, with its top toward +z. */
function wheel(): Face[] {
  const section = [...around(4), 0].map((angle): [number, number] => [
    WHEEL_RADIUS + 0.026 * Math.cos(angle),
    0.026 * Math.sin(angle),
  ]);
  const sides = 14;
  const rim = lathe(section, sides, (_, side) => (side % (sides - 1) === 0 ? 'trim' : 'carnival'));
  const hub = lathe(
    [
      [0.025, -0.3],
      [0.062, 0.01],
      [0, 0.04],
    ],
    8,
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
  const glove = place(ball([0.058, 0.062, 0.07], 7, 'trim'), { at: [WHEEL_RADIUS, 0.005, 0] });
  return place([...rim, ...hub, ...spokes, ...bothSides(glove)], WHEEL_PLACEMENT);
}

/** The seat, the driver and the steering wheel, which all four bodies share. */
export function cockpit(): Objects {
  const seat = place(ball([0.31, 0.34, 0.09], 8, 'seat', 0.55), {
    at: [0, 0.72, -0.52],
    turn: [-8, 0, 0],
  });
  return { seat, driver: driver(), head: helmet(), wheel: wheel() };
}
