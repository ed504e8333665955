import { length } from '../../model/arithmetic';
import type { Command } from '../../model/command';
import type { Pedal } from './targets';

/** Which way on the screen a player points, and how hard. */
export interface Aim {
  /** These make a unit vector, while there is any push. */
  across: number;
  up: number;
  /** From 0 to 1. */
  push: number;
  boost: boolean;
}

/** Anything that a player can drive with. */
export interface Device {
  /** Adds this tick's input to `command`. */
  drive(command: Command): void;
  /** Adds this tick's input to `aim`, in place of `drive`, for a player who steers by pointing. */
  point(aim: Aim): void;
  /** Lets go of everything held. */
  release(): void;
}

/** Keeps the stronger of two pushes, so that an idle device never masks an active one. */
export function stronger(one: number, other: number): number {
  return Math.abs(other) > Math.abs(one) ? other : one;
}

/** Points along (across, up), unless another device pushes harder. */
export function aimAlong(aim: Aim, across: number, up: number, push: number): void {
  const reach = length(across, up);
  if (push <= aim.push || reach === 0) return;
  aim.across = across / reach;
  aim.up = up / reach;
  aim.push = push;
}

/** Nothing inside the dead zone, then an even rise to ±1 at `full`. */
export function beyondDeadZone(value: number, deadZone: number, full: number): number {
  const share = (Math.abs(value) - deadZone) / (full - deadZone);
  return share <= 0 ? 0 : Math.sign(value) * Math.min(1, share);
}

/** On-or-off controls. One pressed and let go between two ticks still counts for a tick. */
export class Pedals implements Device {
  private held = new Set<Pedal>();
  private readonly tapped = new Set<Pedal>();

  /** Replaces all that is held, since several fingers or keys may share a pedal. */
  hold(pedals: Pedal[]): void {
    for (const pedal of pedals) if (!this.held.has(pedal)) this.tapped.add(pedal);
    this.held = new Set(pedals);
  }

  isHeld(pedal: Pedal): boolean {
    return this.held.has(pedal);
  }

  drive(command: Command): void {
    const boost = this.level('boost');
    // A thumb that slides from forward up to boost still wants to go forward.
    const forward = Math.max(this.level('forward'), boost);
    command.throttle = stronger(command.throttle, forward - this.level('back'));
    command.steer = stronger(command.steer, this.level('right') - this.level('left'));
    command.boost ||= boost > 0;
    if (this.tapped.size > 0) this.tapped.clear();
  }

  point(aim: Aim): void {
    const across = this.level('right') - this.level('left');
    aimAlong(aim, across, this.level('forward') - this.level('back'), 1);
    aim.boost ||= this.level('boost') > 0;
    if (this.tapped.size > 0) this.tapped.clear();
  }

  /** A press that is over as soon as it is known. */
  tap(pedal: Pedal): void {
    this.tapped.add(pedal);
  }

  release(): void {
    this.held.clear();
    this.tapped.clear();
  }

  private level(pedal: Pedal): number {
    return this.held.has(pedal) || this.tapped.has(pedal) ? 1 : 0;
  }
}
