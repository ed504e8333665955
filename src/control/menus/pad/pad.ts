import { signal } from '@preact/signals-core';
import { idleCommand } from '../../../model/command';
import { NOBODY } from '../../../model/events';
import { cleanName } from '../../formats/cars/custom-car';
import { preferredLanguage } from '../../formats/links/launch';
import type { PadLink } from '../../formats/links/pad-link';
import { readCode } from '../../formats/rooms/code';
import type { JoinRoom } from '../../formats/rooms/link';
import type { Outfit } from '../../formats/rooms/messages';
import type { PadEvent, Thumbs } from '../../formats/rooms/pad-messages';
import { Saves } from '../../formats/saves/saves';
import type { Settings } from '../../formats/saves/settings';
import type { Device } from '../../input/device';
import { reasonOf, Refusal, type Message } from '../../words/message';
import { drawName } from '../party/drawn-name';
import type { Ports } from '../ports';
import { Profile } from '../profile';
import { PadClient } from './pad-client';

const CALL_MS = 1200;
const MOST_QUOTED = 24;

const notACode = (text: string): Message => ({
  key: 'room.notACode',
  values: { code: text.slice(0, MOST_QUOTED) },
});

export interface PadPorts extends Pick<
  Ports,
  'storage' | 'fetchNewRelease' | 'clock' | 'now' | 'setParameter' | 'languages' | 'report'
> {
  join: JoinRoom;
  /** From 0 to 1. */
  buzz(strength: number): void;
  /** Loads the game itself, at the page's address. */
  openGame(): void;
}

type Step =
  | { at: 'choose' | 'joining' | 'room' | 'outfit' }
  | { at: 'code'; complaint?: Message }
  | { at: 'ended'; reason: Message };

/** A phone that steers a car on a big screen. It plays no match, and is told how its car stands. */
export class Pad {
  readonly profile: Profile;
  readonly step = signal<Step>({ at: 'code' });
  readonly client = signal<PadClient>();
  /** A word or two about what has just happened. */
  readonly call = signal<Message>();
  code: string | undefined;
  typedCode = '';
  /** A hidden page leaves its car to a bot. */
  isHidden = false;
  /** By the link, until the player picks one. */
  private readonly askedSteering = signal<Settings['steering']>();
  private screen: number | undefined;
  private calledAt = 0;
  /** Counts tries, so that one that was given up cannot come true later. */
  private tries = 0;

  constructor(
    private readonly ports: PadPorts,
    private readonly link: PadLink,
    private readonly thumbs: Device,
  ) {
    const { asked } = link;
    // With storage blocked, a pad's few choices last for the visit, which is not worth a notice.
    const saves = new Saves(ports.storage, () => undefined);
    this.profile = new Profile(saves, asked, preferredLanguage(ports.languages), (name) =>
      ports.setParameter(name, undefined),
    );
    this.code = readCode(link.room);
    this.screen = link.at;
    this.askedSteering.value = asked.steering;
  }

  get steering(): Settings['padSteering'] {
    const asked = this.askedSteering.value;
    if (!asked) return this.profile.settings.padSteering;
    return asked === 'buttons' ? 'buttons' : 'point';
  }

  async begin(): Promise<void> {
    const { room, isChosen } = this.link;
    if (!this.code) this.step.value = { at: 'code', complaint: room ? notACode(room) : undefined };
    else if (isChosen) await this.join();
    else this.step.value = { at: 'choose' };
  }

  async join(): Promise<void> {
    const { ports, profile, code = '' } = this;
    const attempt = ++this.tries;
    const isWanted = (): boolean => attempt === this.tries;
    if (!cleanName(profile.settings.name))
      profile.change({ name: drawName(profile.say, ports.now().getTime() >>> 0) });
    ports.setParameter('room', code);
    ports.setParameter('as', 'pad');
    this.step.value = { at: 'joining' };
    try {
      const client = await this.connect(code, isWanted);
      if (!isWanted()) return client?.leave();
      this.client.value = client;
      if (client) this.step.value = { at: 'room' };
    } catch (error) {
      if (!(error instanceof Refusal)) ports.report(error);
      if (isWanted()) this.end(reasonOf(error));
    }
  }

  joinByCode(): void {
    const typed = this.typedCode;
    const code = readCode(typed);
    if (!code) {
      this.step.value = {
        at: 'code',
        complaint: notACode(typed),
      };
      return;
    }
    if (code !== this.code) this.forgetScreen();
    this.code = code;
    void this.join();
  }

  /** The tab keeps its token, and so its car. */
  playHere(): void {
    this.forgetScreen();
    this.ports.setParameter('as', undefined);
    this.ports.openGame();
  }

  leave(): void {
    this.client.value?.leave();
    this.end({ key: 'pad.left' });
  }

  turnTo(at: 'code' | 'room' | 'outfit'): void {
    this.thumbs.release();
    this.step.value = { at };
  }

  steerBy(padSteering: Settings['padSteering']): void {
    this.askedSteering.value = undefined;
    this.ports.setParameter('steering', undefined);
    this.profile.change({ padSteering });
  }

  dress(patch: Partial<Pick<Settings, 'name' | 'body' | 'paint'>>): void {
    this.profile.change(patch);
    this.client.value?.dress();
  }

  /** Call it on every touch, and about 60 times a second. */
  run(): void {
    if (this.ports.clock() - this.calledAt > CALL_MS) this.call.value = undefined;
    this.client.value?.sendThumbs(() => this.readThumbs());
  }

  /** Undefined if an old release has been replaced, and the page is starting over. */
  private async connect(code: string, isWanted: () => boolean): Promise<PadClient | undefined> {
    const { join, clock, fetchNewRelease } = this.ports;
    try {
      return await PadClient.enter(code, this.screen, {
        join,
        clock,
        outfit: () => this.outfit(),
        onEvent: (event) => this.notice(event),
        onEnd: (reason) => isWanted() && this.end({ key: `room.end.${reason}` }),
      });
    } catch (error) {
      const isOld = error instanceof Refusal && error.reason.key === 'room.end.oldRelease';
      const restart = isOld && (await fetchNewRelease());
      if (!restart || !isWanted()) throw error;
      restart();
      return undefined;
    }
  }

  private outfit(): Outfit {
    const { asked, settings } = this.profile;
    const { name, paint, head, hat, trail, burst } = settings;
    const look = {
      head: head || undefined,
      hat: hat || undefined,
      trail: trail || undefined,
      burst: burst || undefined,
    };
    return { name, body: asked.body ?? settings.body, paint, look };
  }

  private forgetScreen(): void {
    this.screen = undefined;
    this.ports.setParameter('at', undefined);
  }

  private end(reason: Message): void {
    this.tries++;
    this.thumbs.release();
    this.client.value = undefined;
    this.step.value = { at: 'ended', reason };
  }

  private readThumbs(): Thumbs {
    if (this.isHidden || this.step.value.at !== 'room')
      return { grip: 'away', across: 0, up: 0, boost: false };
    if (this.steering === 'buttons') {
      const command = idleCommand();
      this.thumbs.drive(command);
      return { grip: 'buttons', across: command.steer, up: command.throttle, boost: command.boost };
    }
    const aim = { across: 0, up: 0, push: 0, boost: false };
    this.thumbs.point(aim);
    return {
      grip: 'stick',
      across: aim.across * aim.push,
      up: aim.up * aim.push,
      boost: aim.boost,
    };
  }

  private notice(event: PadEvent): void {
    const client = this.client.value;
    const isOwnFall = event.type === 'fall' && event.car === client?.car;
    if (event.type === 'hit') return this.ports.buzz(event.strength);
    if (isOwnFall) this.ports.buzz(1);
    this.calledAt = this.ports.clock();
    if (event.type === 'count') {
      const { number } = event;
      this.call.value = number > 0 ? { key: 'call.count', values: { number } } : { key: 'call.go' };
    } else if (!isOwnFall) {
      this.call.value = { key: 'call.knockout' };
    } else if (event.by === NOBODY) {
      this.call.value = { key: 'call.ownFall' };
    } else {
      const name = client?.roster.value?.seats[event.by]?.name ?? '';
      this.call.value = { key: 'call.bumped', values: { name } };
    }
  }
}
