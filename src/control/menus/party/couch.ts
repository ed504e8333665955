import { signal } from '@preact/signals-core';
import { BODY_IDS, MAX_CARS, type BodyId } from '../../../model/setup';
import type { Company, DeviceId, Press } from '../../input/company';
import { PAINTS } from '../../session/paints';
import type { Matchmaker } from '../match/matchmaker';
import type { Notices } from '../notices';
import type { Ports } from '../ports';
import type { Profile } from '../profile';
import { stepThrough } from '../screen';
import type { ScreenStack } from '../screen-stack';

/** The others are still hammering on boost, which in a menu would resume the match. */
const DEAF_SECONDS = 1.5;

/** Someone who plays at this screen, with keys or a gamepad. */
export interface Sitter {
  /** The least that was free. A seat names its person by this. */
  readonly id: number;
  readonly name: string;
  readonly body: BodyId;
  readonly paint: number;
  /** Undefined while their gamepad is away. */
  readonly device: DeviceId | undefined;
  readonly make?: string;
  /** They have picked, and their device works the menus again. */
  readonly isReady: boolean;
}

interface CouchNeeds extends Pick<Ports, 'cue'> {
  screens: ScreenStack;
  notices: Notices;
  profile: Profile;
  matches: Pick<Matchmaker, 'session' | 'pause'>;
}

/** The people at this screen and their devices, for a match here or at a room's big screen. */
export class Couch implements Company {
  private readonly seated = signal<readonly Sitter[]>([]);
  /** Of each connected gamepad, by index. */
  private readonly makes = new Map<DeviceId, string>();
  private readonly steered = signal<Company['steering']>();
  private deafSeconds = 0;

  constructor(private readonly needs: CouchNeeds) {}

  /** In the order that they came. It is a signal, so screens and effects follow it. */
  get people(): readonly Sitter[] {
    return this.seated.value;
  }

  /** Those with a seat in the match on view whose gamepad has dropped out. */
  get missing(): Sitter[] {
    return this.people.filter((person) => person.device === undefined && this.isPlaying(person));
  }

  get isSharing(): boolean {
    const { seats } = this.needs.matches.session;
    for (let car = 0; car < seats.length; car++) if (seats[car].person !== undefined) return true;
    return false;
  }

  get steering(): Company['steering'] {
    const { steering = 'point' } = this.needs.profile.asked;
    return this.steered.value ?? (steering === 'point' ? steering : 'buttons');
  }

  set steering(steering: Company['steering']) {
    this.steered.value = steering;
  }

  /** Those whom the others are waiting for. */
  get picking(): Sitter[] {
    return this.people.filter(({ isReady, device }) => !isReady && device !== undefined);
  }

  deviceOf(car: number): DeviceId | undefined {
    const { people } = this;
    const { person } = this.needs.matches.session.seats[car];
    for (let i = 0; i < people.length; i++) if (people[i].id === person) return people[i].device;
    return undefined;
  }

  join(device: DeviceId, picks: Partial<Sitter> = {}): Sitter | undefined {
    const { people } = this;
    const { notices, profile } = this.needs;
    if (people.length === MAX_CARS) return void notices.add({ key: 'couch.full' });
    let id = 0;
    while (people.some((person) => person.id === id)) id++;
    const person: Sitter = {
      id,
      name: profile.say('couch.names').split(',')[id],
      body: BODY_IDS[0],
      paint: this.freePaint(-1, 1),
      device,
      make: this.makes.get(device),
      isReady: false,
      ...picks,
    };
    this.seated.value = [...people, person];
    return person;
  }

  change({ id }: Sitter, patch: Partial<Sitter>): void {
    this.seated.value = this.people.map((one) => (one.id === id ? { ...one, ...patch } : one));
  }

  leave({ id }: Sitter): void {
    this.seated.value = this.people.filter((person) => person.id !== id);
  }

  claim(device: DeviceId, press: Press): boolean {
    const { screens, cue } = this.needs;
    const { gathers } = screens.current;
    const person = this.people.find((one) => one.device === device);
    if (this.deafSeconds > 0 && press === 'confirm' && person && !screens.isDriving) return true;
    if (person) return gathers === 'picking' && this.pick(person, press);
    // One B too many must not close the screen on the others.
    if (press === 'cancel') return gathers === 'picking' && this.people.length > 0;
    const owner = this.makes.has(device) ? this.missing.at(0) : undefined;
    if (owner) return press !== 'confirm' || this.giveBack(owner, device);
    if (!gathers) return false;
    const joined = this.join(device);
    if (joined && gathers === 'joining')
      this.needs.notices.add({ key: 'couch.joined', values: { name: joined.name } });
    cue('tap');
    return true;
  }

  /** Browsers reuse indices, so a gamepad is known by its make. Twins must say whose they are. */
  plug(index: number, make: string): void {
    this.makes.set(index, make);
    const owners = this.people.filter((one) => one.device === undefined && one.make === make);
    if (owners.length === 1) this.giveBack(owners[0], index);
  }

  unplug(index: number): void {
    const { matches, notices, screens } = this.needs;
    const person = this.people.find(({ device }) => device === index);
    this.makes.delete(index);
    if (!person) return;
    this.change(person, { device: undefined });
    if (!this.isPlaying(person)) return;
    if (screens.isDriving && matches.session.canPause) {
      this.deafSeconds = DEAF_SECONDS;
      matches.pause();
    } else if (!screens.current.isPause) {
      notices.add({ key: 'couch.lost', values: { name: person.name } });
    }
  }

  /** Puts a bot at the wheel of whoever has no device, until they have. Call it every frame. */
  run(seconds: number): void {
    const { session } = this.needs.matches;
    const { seats } = session;
    this.deafSeconds = Math.max(0, this.deafSeconds - seconds);
    for (let car = 0; car < seats.length && this.needs.screens.isDriving; car++) {
      if (seats[car].person === undefined) continue;
      const driver = this.deviceOf(car) === undefined ? 'bot' : 'local';
      if (driver !== seats[car].driver) session.handOver?.(car, driver);
    }
  }

  private isPlaying({ id }: Sitter): boolean {
    return this.needs.matches.session.seats.some(({ person }) => person === id);
  }

  private giveBack(person: Sitter, device: DeviceId): true {
    this.change(person, { device, make: this.makes.get(device) });
    this.needs.notices.withdraw('couch.lost');
    if (this.isPlaying(person))
      this.needs.notices.add({ key: 'couch.back', values: { name: person.name } });
    return true;
  }

  private pick(person: Sitter, press: Press): boolean {
    const step = press === 'left' || press === 'up' ? -1 : 1;
    if (press === 'cancel' && person.isReady) this.change(person, { isReady: false });
    else if (press === 'cancel') this.leave(person);
    else if (press === 'pause') this.needs.screens.current.restart?.();
    // A thumb that drums on A must not start the match before the others have picked.
    else if (person.isReady) return press === 'confirm' && this.picking.length > 0;
    else if (press === 'confirm') this.change(person, { isReady: true });
    else if (press === 'left' || press === 'right')
      this.change(person, { paint: this.freePaint(person.paint, step) });
    else if (press === 'up' || press === 'down')
      this.change(person, { body: stepThrough(BODY_IDS, person.body, step) });
    else return false;
    this.needs.cue(press === 'cancel' ? 'back' : 'focus');
    return true;
  }

  /** The next that no one wears, here or in the room, going round. */
  private freePaint(from: number, step: number): number {
    const count = PAINTS.length;
    const others = this.needs.matches.session.seats.filter(({ driver }) => driver === 'remote');
    const wearers = [...this.people, ...others];
    for (let tries = 1; tries <= count; tries++) {
      const paint = (from + step * tries + count) % count;
      if (wearers.every((wearer) => wearer.paint !== paint)) return paint;
    }
    return from;
  }
}
