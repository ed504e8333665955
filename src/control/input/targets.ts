import { clamp } from '../../model/arithmetic';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Pedal = 'left' | 'right' | 'forward' | 'back' | 'boost';

interface Placed {
  name: string;
  box: Box;
}

export interface TapTarget extends Placed {
  kind: 'tap';
  act(): void;
}

export interface SliderTarget extends Placed {
  kind: 'slider';
  share: number;
  slide(share: number): void;
}

export interface PedalTarget extends Placed {
  kind: 'pedal';
  name: Pedal;
}

/** Where a thumb may land to point the way. */
export interface FieldTarget extends Placed {
  kind: 'field';
  /** Where the floating stick waits for a thumb. */
  rest: Box;
  /** One thumb does everything here: a tap boosts, and two fingers move the camera. */
  isOneHanded: boolean;
}

/** Something on a laid-out screen that a finger, the focus or a gaze can land on. */
export type Target =
  TapTarget | SliderTarget | PedalTarget | FieldTarget | (Placed & { kind: 'stick' });

/** How far a point is outside a box; 0 inside it. */
export function distanceTo(box: Box, x: number, y: number): number {
  const across = Math.max(box.x - x, 0, x - box.x - box.width);
  const down = Math.max(box.y - y, 0, y - box.y - box.height);
  return Math.hypot(across, down);
}

/** The target nearest to a point, if one is within `reach` of it. */
export function targetAt<T extends Target>(
  targets: readonly T[],
  x: number,
  y: number,
  reach: number,
): T | undefined {
  let nearest: T | undefined;
  let least = reach;
  for (const target of targets) {
    const distance = distanceTo(target.box, x, y);
    if (distance <= least) {
      nearest = target;
      least = distance;
    }
  }
  return nearest;
}

/** Takes a menu's target, at `x` along it if it is a slider. */
export function activate(target: Target, x: number): void {
  if (target.kind === 'tap') target.act();
  if (target.kind === 'slider') {
    target.slide(clamp((x - target.box.x) / target.box.width, 0, 1));
  }
}
