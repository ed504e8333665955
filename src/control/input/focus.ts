import { activate, type Box, type Target } from './targets';

/** What a key or a gamepad's button asks of the game itself, wherever the focus is. */
export type Order = 'cancel' | 'pause' | 'restart' | 'undo' | 'camera' | 'mute';

export type Direction = 'up' | 'down' | 'left' | 'right';

/** What a key or a gamepad's button asks for, besides driving. */
export type Intent = Direction | 'next' | 'previous' | 'confirm' | Order;

const SLIDER_STEP = 0.05;
/** A neighbour in line beats a nearer one off to the side. */
const SIDEWAYS_COST = 3;
const AXES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

function costOfMove(from: Box, to: Box, direction: Direction): number {
  const [across, down] = AXES[direction];
  const dx = to.x + to.width / 2 - from.x - from.width / 2;
  const dy = to.y + to.height / 2 - from.y - from.height / 2;
  const gapX = Math.abs(dx) - (to.width + from.width) / 2;
  const gapY = Math.abs(dy) - (to.height + from.height) / 2;
  const [gap, sideways] = across ? [gapX, gapY] : [gapY, gapX];
  if (dx * across + dy * down <= 0 || gap < -1) return Infinity;
  return gap + SIDEWAYS_COST * Math.max(0, sideways + 1) + Math.hypot(dx, dy) / 100;
}

/** Which control a keyboard or gamepad is on. */
export class Focus {
  /** Hidden from players who use touch, mouse or gaze. */
  visible = false;
  private name: string | undefined;
  private screen: object | undefined;
  private readonly leftOn = new WeakMap<object, string | undefined>();

  /** Starts on a new screen's default, or where it was on a screen that the player is back at. */
  enter(screen: object): void {
    if (this.screen) this.leftOn.set(this.screen, this.name);
    this.screen = screen;
    this.name = this.leftOn.get(screen);
  }

  /** Layouts list their default target first. */
  among(targets: readonly Target[]): Target | undefined {
    return targets.find(({ name }) => name === this.name) ?? targets[0];
  }

  move(targets: readonly Target[], way: Direction | 'next' | 'previous'): void {
    const from = this.among(targets);
    if (!from) return;
    if (!this.visible) {
      this.visible = true;
    } else if (way === 'next' || way === 'previous') {
      const index = targets.indexOf(from) + (way === 'next' ? 1 : -1);
      this.name = targets.at(index % targets.length)?.name;
    } else if (from.kind === 'slider' && AXES[way][0]) {
      activate(from, from.box.x + (from.share + AXES[way][0] * SLIDER_STEP) * from.box.width);
    } else {
      const [best] = targets
        .map(({ name, box }) => ({ name, cost: costOfMove(from.box, box, way) }))
        .filter(({ cost }) => cost < Infinity)
        .sort((one, other) => one.cost - other.cost);
      this.name = best?.name ?? from.name;
    }
  }
}
