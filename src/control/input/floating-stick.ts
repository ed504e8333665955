import { length } from '../../model/arithmetic';
import { aimAlong, beyondDeadZone, type Aim } from './device';

/** In layout units from the base. Past the leash, the base trails after the thumb. */
const REACH = { deadZone: 8, full: 36, leash: 100 };
const LONGEST_TAP_TICKS = 25;

/** A stick whose base is wherever the thumb lands. */
export class FloatingStick {
  isHeld = false;
  /** The base. */
  x = 0;
  y = 0;
  /** From the base to the thumb. */
  across = 0;
  down = 0;
  private heldTicks = 0;

  /** Whether the thumb has only just landed. */
  get isFresh(): boolean {
    return this.heldTicks <= LONGEST_TAP_TICKS;
  }

  land(x: number, y: number): void {
    this.isHeld = true;
    this.x = x;
    this.y = y;
    this.across = this.down = this.heldTicks = 0;
  }

  move(x: number, y: number): void {
    const share = Math.min(1, REACH.leash / length(x - this.x, y - this.y));
    this.across = (x - this.x) * share;
    this.down = (y - this.y) * share;
    this.x = x - this.across;
    this.y = y - this.down;
  }

  lift(): void {
    this.isHeld = false;
    this.across = this.down = 0;
  }

  /** Call it every tick. */
  point(aim: Aim): void {
    const push = beyondDeadZone(length(this.across, this.down), REACH.deadZone, REACH.full);
    aimAlong(aim, this.across, -this.down, push);
    this.heldTicks++;
  }
}
