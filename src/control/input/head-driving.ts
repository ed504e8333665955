import type { Command } from '../../model/command';
import { DEGREE } from '../../model/arithmetic';
import type { Settings } from '../formats/saves/settings';
import { beyondDeadZone } from './device';
import type { Head } from './head';

/** A press shorter than this is a tap. */
const HOLD_TICKS = 30;
/** Degrees of head movement: none steers inside the dead zone, and `full` is by sensitivity. */
const STEERING = {
  tilt: { deadZone: 4, full: [30, 24, 19, 15, 11] },
  look: { deadZone: 7, full: [55, 45, 36, 28, 21] },
};

/** Driving with a head and one button: the car goes by itself, a tap boosts, a hold brakes. */
export class HeadDriving {
  private heldTicks: number | undefined;
  private wasTapped = false;

  constructor(private readonly head: Head) {}

  get isButtonInUse(): boolean {
    return this.wasTapped || this.heldTicks !== undefined;
  }

  press(): void {
    this.heldTicks = 0;
  }

  lift(): void {
    this.wasTapped ||= this.heldTicks !== undefined && this.heldTicks < HOLD_TICKS;
    this.heldTicks = undefined;
  }

  /** Fills in this tick's command. */
  drive(command: Command, { vrSteering, vrSensitivity }: Settings): void {
    const { deadZone, full } = STEERING[vrSteering];
    const degrees = (vrSteering === 'tilt' ? this.head.tilt : this.head.yaw) / DEGREE;
    if (this.heldTicks !== undefined) this.heldTicks++;
    command.steer = beyondDeadZone(degrees, deadZone, full[vrSensitivity - 1]);
    command.throttle = (this.heldTicks ?? 0) >= HOLD_TICKS ? -1 : 1;
    command.boost = this.wasTapped;
    this.wasTapped = false;
  }

  release(): void {
    this.heldTicks = undefined;
    this.wasTapped = false;
  }
}
