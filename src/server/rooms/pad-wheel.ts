import type { Thumbs } from '../../control/formats/rooms/pad-messages';
import { aimAlong, type Aim } from '../../control/input/device';
import { Pointing, type Viewpoint } from '../../control/input/pointing';
import { length } from '../../model/arithmetic';
import { idleCommand, type Command } from '../../model/command';
import { TICKS_PER_SECOND, type Car } from '../../model/state';

/** A pad repeats itself several times in this long. */
const PATIENCE_TICKS = TICKS_PER_SECOND;

/** Turns a pad's thumbs into commands here, where its car's heading is known with no delay. */
export class PadWheel {
  private readonly pointing = new Pointing();
  private readonly aim: Aim = { across: 0, up: 0, push: 0, boost: false };
  private thumbs: Thumbs | undefined;
  private heardTick = 0;
  /** A press that is over before the next tick still counts for it. */
  private wasBoostPressed = false;

  hear(thumbs: Thumbs, tick: number): void {
    this.thumbs = thumbs;
    this.heardTick = tick;
    this.wasBoostPressed ||= thumbs.boost;
  }

  release(): void {
    this.thumbs = undefined;
    this.wasBoostPressed = false;
    this.pointing.release();
  }

  /** Undefined if a bot is to drive. With no `view`, up on the stick is the way that the nose points. */
  command(car: Car, view: Readonly<Viewpoint> | undefined, tick: number): Command | undefined {
    const { thumbs, aim } = this;
    if (!thumbs || thumbs.grip === 'away' || tick - this.heardTick > PATIENCE_TICKS) {
      this.release();
      return undefined;
    }
    const { across, up } = thumbs;
    const boost = thumbs.boost || this.wasBoostPressed;
    this.wasBoostPressed = false;
    if (thumbs.grip === 'buttons') return { throttle: up, steer: across, boost };
    const command = idleCommand();
    aim.push = 0;
    aim.boost = boost;
    aimAlong(aim, across, up, Math.min(1, length(across, up)));
    this.pointing.drive(car, aim, view, command);
    return command;
  }
}
