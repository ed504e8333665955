import type { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';

/** Closer than the steering wheel. */
export const NEAREST_METRES = 0.1;

/** One visit to VR: two eyes that follow a head, by WebXR or by the motion sensors. */
export interface Stereo {
  /** The head, in the space of the node that the eyes hang from. */
  readonly rotation: Quaternion;
  readonly position: Vector3;
  /** Nothing measures the position, as in any Cardboard viewer. */
  readonly isPositionGuessed: boolean;
  /** `share` is of the full resolution. */
  setResolution(share: number): void;
  exit(): void;
}

export interface StereoListener {
  /** The viewer's button. */
  onPress(): void;
  onLift(): void;
  /** A system menu has come over the game. */
  onInterrupted(): void;
  /** A headset has been told by its own button which way is forward. */
  onReset(): void;
  onEnd(): void;
}
