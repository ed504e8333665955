import { DEGREE } from '../../model/arithmetic';
import { readHead, rotationOfPhone, type Head, type Rotation } from '../../control/input/head';
import { Refusal } from '../../control/words/message';
import { offerSecurePage } from '../page/secure-offer';

/** A phone reports within a few frames; a desktop never does. */
const FIRST_READING_MS = 1500;

/** Safari asks the player first. */
type Gated = { requestPermission?(): Promise<string> };

const nextTap = (): Promise<unknown> =>
  new Promise((resolve) => addEventListener('pointerup', resolve, { once: true }));

/** The way that the phone is held. */
export class MotionSensors {
  readonly rotation: Rotation = { x: 0, y: 0, z: 0, w: 1 };
  private readonly head: Head = { yaw: 0, pitch: 0, tilt: 0 };
  /** A phone with no gyroscope tells its tilt, but not which way it faces. */
  private readonly has = { tilt: false, heading: false };

  /** Takes whatever readings the browser gives without asking. */
  listen(): void {
    addEventListener('deviceorientation', this.read);
  }

  /** For steering. Resolves at the first reading, or refuses with what to do instead. */
  async start(): Promise<void> {
    while (!this.has.tilt && !(await this.askPlayer())) await nextTap();
    await this.firstReadingOf('tilt');
  }

  /** The same for following a head. Call it within a tap. */
  async startForViewer(): Promise<void> {
    if (!this.has.tilt && !(await this.askPlayer())) throw new Refusal({ key: 'vr.tapAgain' });
    await this.firstReadingOf('heading');
  }

  /** False if the question could not be put: Safari needs a tap for it, and a swipe is none. */
  private async askPlayer(): Promise<boolean> {
    if (!isSecureContext) {
      void offerSecurePage();
      throw new Refusal({ key: 'sensors.insecure' });
    }
    const gate = (window.DeviceOrientationEvent ?? {}) as Gated;
    const answer = await gate.requestPermission?.().catch((error: Error) => error.name);
    if (answer === 'denied') throw new Refusal({ key: 'sensors.denied' });
    return answer !== 'NotAllowedError';
  }

  private async firstReadingOf(kind: 'tilt' | 'heading'): Promise<void> {
    if (this.has[kind]) return;
    this.listen();
    const waiting = new AbortController();
    await new Promise<void>((resolve) => {
      addEventListener('deviceorientation', () => this.has[kind] && resolve(), {
        signal: waiting.signal,
      });
      setTimeout(resolve, FIRST_READING_MS);
    });
    waiting.abort();
    if (!this.has[kind])
      throw new Refusal({ key: this.has.tilt ? 'sensors.noGyroscope' : 'sensors.missing' });
  }

  private readonly read = ({ alpha, beta, gamma }: DeviceOrientationEvent): void => {
    if (beta === null || gamma === null) return;
    // An iPad's `screen.orientation` counts from landscape, but its sensors count from portrait.
    const screenAngle = window.orientation ?? screen.orientation?.angle ?? 0;
    const orientation = { alpha: alpha ?? 0, beta, gamma, screenAngle };
    // The other two angles swing the heading half round at the horizon, unless alpha undoes it.
    if (alpha === null) {
      const yaw = this.yaw();
      rotationOfPhone(orientation, this.rotation);
      orientation.alpha = (this.yaw() - yaw) / DEGREE;
    }
    rotationOfPhone(orientation, this.rotation);
    this.has.tilt = true;
    this.has.heading ||= alpha !== null;
  };

  private yaw(): number {
    readHead(this.rotation, this.head);
    return this.head.yaw;
  }
}
