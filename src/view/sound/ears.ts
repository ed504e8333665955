export interface Point {
  x: number;
  y: number;
  z: number;
}

/** The camera, in the game's left-handed, y-up space. `forward` and `up` are unit vectors. */
export interface Listener {
  position: Point;
  forward: Point;
  up: Point;
}

/** Sounds nearer than about this drift to the centre, or one's own car would fill one ear. */
const HEAD_ROOM_METRES = 2.5;
/** A distant camera sees the arena in a narrow angle, which is spread wider for the ears. */
const SPREAD = 1.8;
/** The far ear always hears a little, as a real one does. */
const WIDEST_PAN = 0.85;
const HALF_LOUDNESS_METRES = 14;
const CENTRE: Point = { x: 0, y: 0, z: 0 };

/**
 * Where a sound seems to be. Its direction is judged from the head, but its distance from the
 * player's car, so that the action is as loud from a far camera as from the seat.
 */
export class Ears {
  /** These three describe the last point given to `locate`. -1 is left and 1 right. */
  pan = 0;
  /** From 0, for anywhere ahead, to 1 for straight behind. */
  behind = 0;
  loudness = 1;

  private readonly head = { x: 0, y: 0, z: 0 };
  private readonly ahead = { x: 0, y: 0, z: 1 };
  private readonly right = { x: 1, y: 0, z: 0 };

  /** The point from which distances are judged. */
  readonly focus = { x: 0, y: 0, z: 0 };

  /** With no car to follow, distances are judged from the arena's centre. */
  follow({ position, forward, up }: Listener, car: Point | undefined): void {
    copy(this.head, position);
    copy(this.ahead, forward);
    this.right.x = up.y * forward.z - up.z * forward.y;
    this.right.y = up.z * forward.x - up.x * forward.z;
    this.right.z = up.x * forward.y - up.y * forward.x;
    copy(this.focus, car ?? CENTRE);
  }

  /** A sound with no point is in the middle of the head. */
  locate(point: Point | undefined): void {
    if (!point) {
      this.pan = this.behind = 0;
      this.loudness = 1;
      return;
    }
    const range = Math.sqrt(squaredDistance(point, this.head) + HEAD_ROOM_METRES ** 2);
    const sideways = this.along(this.right, point) / range;
    this.pan = WIDEST_PAN * Math.tanh(SPREAD * sideways);
    this.behind = Math.max(0, -this.along(this.ahead, point) / range);
    this.loudness = 1 / (1 + Math.sqrt(squaredDistance(point, this.focus)) / HALF_LOUDNESS_METRES);
  }

  private along(axis: Point, point: Point): number {
    const { x, y, z } = this.head;
    return (point.x - x) * axis.x + (point.y - y) * axis.y + (point.z - z) * axis.z;
  }
}

function copy(to: Point, from: Point): void {
  to.x = from.x;
  to.y = from.y;
  to.z = from.z;
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2;
}
