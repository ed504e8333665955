import { shareOf } from '../../model/arithmetic';
import { NOBODY } from '../../model/events';
import type { WorldPoint } from '../cameras/lens';
import type { CarMarkings } from './car-markings';
import type { CarPose } from './car-motion';
import { DASH, DIALS, NECK } from './car-space';

/** Within the car. Overhead a seated player would never see it, so theirs sits on a dial. */
const PERCHES = {
  head: { x: 0, y: 0, z: NECK.z, size: 0.6 },
  dial: { x: DIALS.x, y: DASH.y + 0.13, z: DASH.z, size: 0.065 },
};
/** It comes down on a new leader, from this many times its size above. */
const ARRIVAL = { seconds: 0.35, sizes: 2.5 };

const position: WorldPoint = { x: 0, y: 0, z: 0 };

/** The leader's crown. It is a flat sign, since from above a round one is only a blob. */
export class Crown {
  private wearer = NOBODY;
  private sinceSeconds = 0;

  constructor(private readonly markings: CarMarkings) {}

  takeOff(): void {
    this.wearer = NOBODY;
  }

  draw(wearer: number, pose: CarPose, headHeight: number, seconds: number): void {
    if (wearer !== this.wearer || seconds < this.sinceSeconds) this.sinceSeconds = seconds;
    this.wearer = wearer;
    const { x, y, z, size } = pose.seated ? PERCHES.dial : PERCHES.head;
    const toGo = (1 - shareOf(seconds - this.sinceSeconds, 0, ARRIVAL.seconds)) ** 2;
    const sin = Math.sin(pose.heading);
    const cos = Math.cos(pose.heading);
    const right = x + pose.joltX;
    const ahead = z + pose.joltZ;
    position.x = pose.x + right * cos + ahead * sin;
    position.y =
      pose.y + (pose.seated ? y : headHeight) * pose.height + size * ARRIVAL.sizes * toGo;
    position.z = pose.z - right * sin + ahead * cos;
    this.markings.addCrown(position, size);
  }
}
