/** Places that the art and the game agree on, in metres from the middle of a car's underside. */

/** The driver's eye, in every body. */
export const SEAT_EYE = { x: 0, y: 1.35, z: -0.3 } as const;

/** Where a driver's head sits, and the share of a jolt by which that place moves. */
export const NECK = { y: 0.95, z: -0.16, sway: 0.6 } as const;

/** The height of a parachutist's neck, from the parachute's origin. */
export const PARACHUTIST_NECK = -1.1;

/** Where in the world a seated player's eye is, and the way that the seat faces. */
export interface SeatPose {
  readonly x: number;
  readonly z: number;
  readonly yaw: number;
}

/** The hub, and the radians by which the column leans back from upright. */
export const STEERING_WHEEL = { y: 0.76, z: 0.13, tilt: 0.85 } as const;

/** The middle of the instrument panel seen from the seat, and the radians by which it leans away. */
export const DASH: Readonly<{ y: number; z: number; lean: number }> = {
  y: 0.73,
  z: 0.62,
  lean: 0.55,
};

/** A dial stands this far to each side of the panel's middle. */
export const DIALS = { x: 0.31 } as const;

/** The tray of the bare chassis, on which an imported model stands. */
export const TRAY_HEIGHT = 0.46;

/** numbers.png has this many cells each way. Cell 0, at the bottom left, is blank; cell n shows n. */
export const NUMBER_CELLS = 4;

/** The foot of the name over a car, clear of the leader's crown. */
export const NAME_METRES_ABOVE = 3.1;
