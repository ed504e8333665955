import type { Command } from '../../model/command';
import { Pedals, type Aim, type Device } from './device';
import type { Intent } from './focus';
import type { Pedal } from './targets';

/** By `KeyboardEvent.code`, which names a key's position whatever the layout. */
const KEYS: Record<string, { pedal?: Pedal; intent: Intent } | undefined> = {
  ArrowUp: { pedal: 'forward', intent: 'up' },
  ArrowDown: { pedal: 'back', intent: 'down' },
  ArrowLeft: { pedal: 'left', intent: 'left' },
  ArrowRight: { pedal: 'right', intent: 'right' },
  KeyW: { pedal: 'forward', intent: 'up' },
  KeyS: { pedal: 'back', intent: 'down' },
  KeyA: { pedal: 'left', intent: 'left' },
  KeyD: { pedal: 'right', intent: 'right' },
  Space: { pedal: 'boost', intent: 'confirm' },
  Enter: { intent: 'confirm' },
  NumpadEnter: { intent: 'confirm' },
  Tab: { intent: 'next' },
  Escape: { intent: 'cancel' },
  KeyP: { intent: 'pause' },
  KeyR: { intent: 'restart' },
  KeyU: { intent: 'undo' },
  KeyC: { intent: 'camera' },
  KeyM: { intent: 'mute' },
};

/** For two players at one keyboard. */
const HALVES: Record<string, Pedal | undefined>[] = [
  { KeyW: 'forward', KeyS: 'back', KeyA: 'left', KeyD: 'right', Space: 'boost' },
  { ArrowUp: 'forward', ArrowDown: 'back', ArrowLeft: 'left', ArrowRight: 'right', Enter: 'boost' },
];

/** The whole keyboard is one device, and so is each half. */
export class Keyboard implements Device {
  readonly halves = HALVES.map(() => new Pedals());
  private readonly codes = new Set<string>();
  private readonly pedals = new Pedals();

  constructor(private readonly intend: (intent: Intent) => void) {}

  /** Returns whether the key is one of the game's. */
  down({ code, repeat, shiftKey }: { code: string; repeat: boolean; shiftKey: boolean }): boolean {
    const key = KEYS[code];
    if (!key) return false;
    // The Space that resumed a match is still down, and is no call for a boost.
    if (!repeat || key.intent !== 'confirm') this.codes.add(code);
    this.holdPedals();
    if (!repeat) this.intend(key.intent === 'next' && shiftKey ? 'previous' : key.intent);
    return true;
  }

  up(code: string): void {
    this.codes.delete(code);
    this.holdPedals();
  }

  pressed(): Pedal[] {
    return [...this.codes].flatMap((code) => KEYS[code]?.pedal ?? []);
  }

  drive(command: Command): void {
    this.pedals.drive(command);
  }

  point(aim: Aim): void {
    this.pedals.point(aim);
  }

  release(): void {
    this.codes.clear();
    for (const pedals of [this.pedals, ...this.halves]) pedals.release();
  }

  private holdPedals(): void {
    this.pedals.hold(this.pressed());
    HALVES.forEach((keys, half) =>
      this.halves[half].hold([...this.codes].flatMap((code) => keys[code] ?? [])),
    );
  }
}
