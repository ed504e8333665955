import type { Command } from '../../model/command';
import type { Company, DeviceId } from './company';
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

type Half = Exclude<DeviceId, number>;

/** For two players at one keyboard. `leave` is to each what B is to a gamepad. */
const HALVES: Record<Half, { pedals: Record<string, Pedal | undefined>; leave: string }> = {
  wasd: {
    pedals: { KeyW: 'forward', KeyS: 'back', KeyA: 'left', KeyD: 'right', Space: 'boost' },
    leave: 'KeyQ',
  },
  arrows: {
    pedals: {
      ArrowUp: 'forward',
      ArrowDown: 'back',
      ArrowLeft: 'left',
      ArrowRight: 'right',
      Enter: 'boost',
      NumpadEnter: 'boost',
    },
    leave: 'Backspace',
  },
};
const HALF_IDS = ['wasd', 'arrows'] as const;

/** The whole keyboard is one device, and so is each half. */
export class Keyboard implements Device {
  readonly halves = { wasd: new Pedals(), arrows: new Pedals() };
  private readonly codes = new Set<string>();
  private readonly pedals = new Pedals();

  constructor(
    private readonly intend: (intent: Intent) => void,
    private readonly company: () => Company,
  ) {}

  /** Returns whether the key is one of the game's. */
  down({ code, repeat, shiftKey }: { code: string; repeat: boolean; shiftKey: boolean }): boolean {
    const key = KEYS[code];
    const leaver = HALF_IDS.find((id) => HALVES[id].leave === code);
    if (leaver) return !repeat && this.company().claim(leaver, 'cancel');
    if (!key) return false;
    // The Space that resumed a match is still down, and is no call for a boost.
    if (!repeat || key.intent !== 'confirm') this.codes.add(code);
    this.holdPedals();
    const half = HALF_IDS.find((id) => HALVES[id].pedals[code]);
    if (repeat || (half && this.company().claim(half, key.intent))) return true;
    this.intend(key.intent === 'next' && shiftKey ? 'previous' : key.intent);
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
    for (const pedals of [this.pedals, ...Object.values(this.halves)]) pedals.release();
  }

  private holdPedals(): void {
    this.pedals.hold(this.pressed());
    for (const half of HALF_IDS) {
      this.halves[half].hold([...this.codes].flatMap((code) => HALVES[half].pedals[code] ?? []));
    }
  }
}
