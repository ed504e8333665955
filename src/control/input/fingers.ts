import type { Command } from '../../model/command';
import { beyondDeadZone, Pedals, stronger, type Aim, type Device } from './device';
import { FloatingStick } from './floating-stick';
import { activate, distanceTo, targetAt, type Pedal, type Target } from './targets';

/** Thumbs land wide of a pedal that the player is not looking at. */
const THUMB_REACH = 18;
const TAP_REACH = 4;
/** How far a finger may wander off a button before lifting it no longer counts. */
const TAP_SLIP = 14;
const STICK_DEAD_ZONE = 0.12;
const STICK_FULL = 0.7;
/** A finger that has travelled less than this is still where it landed. */
const STILL = 8;
/** How far a swipe goes down for each unit by which two fingers close. */
const PINCH_GAIN = 1.5;

interface Finger {
  /** Settled where the finger lands, so a steering thumb can never become a tap on pause. */
  role: Target['kind'] | 'swipe';
  /** The name of what it began on; for a pedal, of what it is on now. */
  on?: string;
  /** How far it pushes the thumb stick. */
  push: number;
  x: number;
  y: number;
  landed: { x: number; y: number };
  hasMoved: boolean;
}

export interface Touchable {
  targets(): readonly Target[];
  /** A drag that began off every control. */
  swipe(across: number, down: number): void;
  /** Whether a finger that lands here may begin a tap. */
  mayTap(x: number, y: number): boolean;
  /** Called just before the tap acts. */
  tapped(x: number, y: number): void;
}

/** Follows every finger, and the mouse, by pointer id. */
export class Fingers implements Device {
  /** Where the thumb stick is pushed, from -1 to 1. */
  stick = 0;
  readonly floating = new FloatingStick();
  private readonly fingers = new Map<number, Finger>();
  private readonly pedals = new Pedals();

  constructor(private readonly screen: Touchable) {}

  down(id: number, x: number, y: number): void {
    const target = this.landingOf(x, y);
    if (!this.screen.mayTap(x, y) && (target?.kind === 'tap' || target?.kind === 'slider')) return;
    const role = this.roleOn(target);
    const on = role === 'swipe' ? undefined : target?.name;
    this.fingers.set(id, { role, on, push: 0, x, y, landed: { x, y }, hasMoved: false });
    if (role === 'field') this.floating.land(x, y);
    this.move(id, x, y);
  }

  move(id: number, x: number, y: number): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    const target = this.targetOf(finger);
    if (finger.role === 'swipe') this.swipe(finger, x, y);
    else if (finger.role === 'field') this.floating.move(x, y);
    else if (finger.role === 'pedal') finger.on = this.underThumb(x, y, 'pedal')?.name;
    else if (target?.kind === 'slider') activate(target, x);
    else if (target?.kind === 'stick') {
      const push = (2 * (x - target.box.x)) / target.box.width - 1;
      finger.push = beyondDeadZone(push, STICK_DEAD_ZONE, STICK_FULL);
    }
    finger.x = x;
    finger.y = y;
    finger.hasMoved ||= Math.hypot(x - finger.landed.x, y - finger.landed.y) > STILL;
    this.holdControls();
  }

  up(id: number): void {
    const finger = this.fingers.get(id);
    const target = finger && this.tapUnder(finger);
    if (finger && this.isBoostTap(finger)) this.pedals.tap('boost');
    this.cancel(id);
    if (!target) return;
    this.screen.tapped(finger.x, finger.y);
    activate(target, finger.x);
  }

  cancel(id: number): void {
    if (this.fingers.get(id)?.role === 'field') this.floating.lift();
    this.fingers.delete(id);
    this.holdControls();
  }

  /** A tap that began on one screen must not end on the next one's button of the same name. */
  forgetTaps(): void {
    for (const [id, { role }] of this.fingers) if (role === 'tap') this.fingers.delete(id);
  }

  /** The names of the controls that look pressed. */
  pressed(): string[] {
    return [...this.fingers.values()].flatMap((finger) =>
      finger.on && (finger.role !== 'tap' || this.tapUnder(finger)) ? [finger.on] : [],
    );
  }

  drive(command: Command): void {
    this.pedals.drive(command);
    command.steer = stronger(command.steer, this.stick);
  }

  point(aim: Aim): void {
    this.pedals.point(aim);
    this.floating.point(aim);
  }

  release(): void {
    this.floating.lift();
    this.fingers.clear();
    this.pedals.release();
    this.stick = 0;
  }

  /** A button or a pedal wins over the field that it stands in. */
  private landingOf(x: number, y: number): Target | undefined {
    const solid = this.screen.targets().filter(({ kind }) => kind !== 'field');
    return (
      targetAt(solid, x, y, TAP_REACH) ??
      this.underThumb(x, y, 'pedal', 'stick') ??
      this.underThumb(x, y, 'field')
    );
  }

  /** Where one hand has the screen, two fingers that land together both go to the camera. */
  private roleOn(target: Target | undefined): Finger['role'] {
    if (target && target.kind !== 'field') return target.kind;
    const partner = [...this.fingers.values()].find(
      ({ role, hasMoved }) => !hasMoved && (role === 'field' || role === 'swipe'),
    );
    if (!partner || !this.isOneHanded) return target && !this.floating.isHeld ? 'field' : 'swipe';
    if (partner.role === 'field') this.floating.lift();
    partner.role = 'swipe';
    return 'swipe';
  }

  private get isOneHanded(): boolean {
    return this.screen.targets().some((target) => target.kind === 'field' && target.isOneHanded);
  }

  private isBoostTap({ role, hasMoved }: Finger): boolean {
    return role === 'field' && !hasMoved && this.floating.isFresh && this.isOneHanded;
  }

  /** Two fingers orbit as they drag together, and zoom as they pinch. */
  private swipe(finger: Finger, x: number, y: number): void {
    const other = [...this.fingers.values()].find((one) => one !== finger && one.role === 'swipe');
    if (!other) return this.screen.swipe(x - finger.x, y - finger.y);
    const before = Math.hypot(finger.x - other.x, finger.y - other.y);
    const closing = before - Math.hypot(x - other.x, y - other.y);
    this.screen.swipe((x - finger.x) / 2, closing * PINCH_GAIN);
  }

  private targetOf(finger: Finger): Target | undefined {
    return this.screen
      .targets()
      .find(({ name, kind }) => name === finger.on && kind === finger.role);
  }

  private tapUnder(finger: Finger): Target | undefined {
    const target = this.targetOf(finger);
    const isOver = target && distanceTo(target.box, finger.x, finger.y) <= TAP_SLIP;
    return isOver && target.kind === 'tap' ? target : undefined;
  }

  private underThumb(x: number, y: number, ...kinds: Target['kind'][]): Target | undefined {
    const targets = this.screen.targets().filter(({ kind }) => kinds.includes(kind));
    return targetAt(targets, x, y, THUMB_REACH);
  }

  private holdControls(): void {
    const fingers = [...this.fingers.values()];
    const thumbs = fingers.filter(({ role, on }) => role === 'pedal' && on);
    this.pedals.hold(thumbs.map(({ on }) => on as Pedal));
    this.stick = fingers.map(({ push }) => push).reduce(stronger, 0);
  }
}
