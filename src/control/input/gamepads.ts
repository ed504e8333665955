import { length } from '../../model/arithmetic';
import type { Command } from '../../model/command';
import type { Company, Press } from './company';
import { aimAlong, beyondDeadZone, stronger, type Aim, type Device } from './device';
import type { Intent } from './focus';

/** The part of the browser's Gamepad that the game reads. */
export interface PadState {
  readonly index: number;
  readonly id: string;
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly value: number }[];
}

const STICK_DEAD_ZONE = 0.2;
const STICK_FULL = 0.95;
/** A stick pushed this far, or a button pressed this far, counts as a press in menus. */
const PRESSED = 0.6;

const STANDARD = { a: 0, b: 1, x: 2, y: 3, rightBumper: 5, leftTrigger: 6, rightTrigger: 7 };
/** X, the bumpers and the triggers. */
const OTHERS = [2, 4, 5, 6, 7];
const SYSTEM = { select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
/** A headset's controller. Its trigger arrives as the viewer's button instead. */
const HEADSET = { stickX: 2, stickY: 3, squeeze: 1, a: 4, b: 5 };

const isHeadset = (pad: PadState): boolean => pad.mapping === 'xr-standard';
const buttonOf = (pad: PadState, index: number): number => pad.buttons[index]?.value ?? 0;
const axisOf = (pad: PadState, index: number): number =>
  beyondDeadZone(pad.axes[index] ?? 0, STICK_DEAD_ZONE, STICK_FULL);
const standardButton = (pad: PadState, index: number): number =>
  isHeadset(pad) ? 0 : buttonOf(pad, index);

function across(pad: PadState): number {
  if (isHeadset(pad)) return axisOf(pad, HEADSET.stickX);
  return stronger(axisOf(pad, 0), buttonOf(pad, SYSTEM.right) - buttonOf(pad, SYSTEM.left));
}

function ahead(pad: PadState): number {
  if (isHeadset(pad)) return -axisOf(pad, HEADSET.stickY);
  return stronger(-axisOf(pad, 1), buttonOf(pad, SYSTEM.up) - buttonOf(pad, SYSTEM.down));
}

function throttle(pad: PadState): number {
  const triggers =
    standardButton(pad, STANDARD.rightTrigger) - standardButton(pad, STANDARD.leftTrigger);
  return Math.abs(triggers) > STICK_DEAD_ZONE ? triggers : ahead(pad);
}

/** The dead zone is round here, so that the stick's angle is kept. */
function pointWith(pad: PadState, aim: Aim): void {
  const right = pad.axes[0] ?? 0;
  const up = -(pad.axes[1] ?? 0);
  aimAlong(aim, right, up, beyondDeadZone(length(right, up), STICK_DEAD_ZONE, STICK_FULL));
  const crossRight = buttonOf(pad, SYSTEM.right) - buttonOf(pad, SYSTEM.left);
  aimAlong(aim, crossRight, buttonOf(pad, SYSTEM.up) - buttonOf(pad, SYSTEM.down), 1);
}

const confirm = (pad: PadState): number => buttonOf(pad, isHeadset(pad) ? HEADSET.a : STANDARD.a);

function boost(pad: PadState): number {
  const other = buttonOf(pad, isHeadset(pad) ? HEADSET.squeeze : STANDARD.rightBumper);
  return Math.max(confirm(pad), other, standardButton(pad, STANDARD.x));
}

function others(pad: PadState): number {
  let level = 0;
  for (let i = 0; i < OTHERS.length; i++) level = Math.max(level, standardButton(pad, OTHERS[i]));
  return level;
}

const INTENTS: { intent: Press; level(pad: PadState): number }[] = [
  { intent: 'up', level: ahead },
  { intent: 'down', level: (pad) => -ahead(pad) },
  { intent: 'right', level: across },
  { intent: 'left', level: (pad) => -across(pad) },
  { intent: 'confirm', level: confirm },
  { intent: 'cancel', level: (pad) => buttonOf(pad, isHeadset(pad) ? HEADSET.b : STANDARD.b) },
  { intent: 'pause', level: (pad) => standardButton(pad, SYSTEM.start) },
  { intent: 'restart', level: (pad) => standardButton(pad, SYSTEM.select) },
  { intent: 'camera', level: (pad) => standardButton(pad, STANDARD.y) },
  { intent: 'other', level: others },
];

/** Rudder pedals and the like rest at the end of an axis, and would steer for ever. */
const isTrusted = (pad: PadState): boolean =>
  pad.mapping !== '' || (axisOf(pad, 0) === 0 && axisOf(pad, 1) === 0);

/** One gamepad's part in driving. */
class PadWheel implements Device {
  private steer = 0;
  private throttle = 0;
  private boost = false;
  private readonly aim: Aim = { across: 0, up: 0, push: 0, boost: false };
  /** The A that resumed a match is still down, and is no call for a boost. */
  private isBoostStale = false;

  /** One bit for each of INTENTS: those that are down, and those that went down in this frame. */
  private held = 0;
  pressed = 0;
  isConnected = true;

  constructor(
    readonly index: number,
    readonly make: string,
  ) {}

  /** A headset's two controllers share one index. */
  read(pads: readonly PadState[]): void {
    this.steer = this.throttle = this.aim.push = 0;
    this.boost = this.isConnected = false;
    let held = 0;
    for (const pad of pads) {
      if (pad.index !== this.index || pad.id !== this.make) continue;
      this.isConnected = true;
      for (let i = 0; i < INTENTS.length; i++) if (INTENTS[i].level(pad) > PRESSED) held |= 1 << i;
      this.steer = stronger(this.steer, across(pad));
      this.throttle = stronger(this.throttle, throttle(pad));
      this.boost ||= boost(pad) > PRESSED;
      pointWith(pad, this.aim);
    }
    this.isBoostStale &&= this.boost;
    this.pressed = held & ~this.held;
    this.held = held;
  }

  drive(command: Command): void {
    command.steer = stronger(command.steer, this.steer);
    command.throttle = stronger(command.throttle, this.throttle);
    command.boost ||= this.boost && !this.isBoostStale;
  }

  point(aim: Aim): void {
    aimAlong(aim, this.aim.across, this.aim.up, this.aim.push);
    aim.boost ||= this.boost && !this.isBoostStale;
  }

  release(): void {
    this.steer = this.throttle = this.aim.push = 0;
    this.isBoostStale = this.boost;
  }
}

/** Every connected gamepad and headset controller. Together they are one device, and so is each. */
export class Gamepads implements Device {
  private readonly wheels: PadWheel[] = [];

  constructor(
    private readonly intend: (intent: Intent) => void,
    private readonly company: () => Company,
  ) {}

  at(index: number): Device | undefined {
    for (let i = 0; i < this.wheels.length; i++) {
      if (this.wheels[i].index === index) return this.wheels[i];
    }
    return undefined;
  }

  /** Pads send no events, so this is called every frame. */
  poll(pads: readonly PadState[]): void {
    const { wheels } = this;
    for (let i = wheels.length - 1; i >= 0; i--) {
      wheels[i].read(pads);
      if (!wheels[i].isConnected) this.company().unplug(wheels.splice(i, 1)[0].index);
    }
    for (const pad of pads) {
      if (this.at(pad.index) || !isTrusted(pad)) continue;
      const wheel = new PadWheel(pad.index, pad.id);
      wheel.read(pads);
      wheels.push(wheel);
      this.company().plug(pad.index, pad.id);
    }
    for (let i = 0; i < INTENTS.length; i++) this.pass(INTENTS[i].intent, 1 << i);
  }

  drive(command: Command): void {
    for (let i = 0; i < this.wheels.length; i++) this.wheels[i].drive(command);
  }

  point(aim: Aim): void {
    for (let i = 0; i < this.wheels.length; i++) this.wheels[i].point(aim);
  }

  release(): void {
    for (const wheel of this.wheels) wheel.release();
  }

  /** The menus hear of it once, since some drivers show one gamepad as two. */
  private pass(press: Press, bit: number): void {
    let isForMenus = false;
    for (let i = 0; i < this.wheels.length; i++) {
      const { pressed, index } = this.wheels[i];
      if (pressed & bit && !this.company().claim(index, press)) isForMenus = true;
    }
    if (isForMenus && press !== 'other') this.intend(press);
  }
}
