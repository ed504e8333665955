import { rotationOfPhone, type Rotation } from '../../control/input/head';
import { Refusal } from '../../control/words/message';

/** A phone reports within a few frames; a desktop never does. */
const FIRST_READING_MS = 1500;

/** Safari asks the player first. */
type Gated = { requestPermission?(): Promise<string> };

/** The way that the phone is held. */
export class MotionSensors {
  readonly rotation: Rotation = { x: 0, y: 0, z: 0, w: 1 };
  private hasReading = false;
  private onFirstReading: (() => void)[] = [];

  /** Takes whatever readings the browser gives without asking. */
  listen(): void {
    addEventListener('deviceorientation', this.read);
  }

  /** Call it within a tap. Resolves at the first reading, or refuses with what to do instead. */
  async start(): Promise<void> {
    if (this.hasReading) return;
    if (!isSecureContext) throw new Refusal({ key: 'sensors.insecure' });
    const gate = (window.DeviceOrientationEvent ?? {}) as Gated;
    const answer = await gate.requestPermission?.().catch(() => 'denied');
    if (answer === 'denied') throw new Refusal({ key: 'sensors.denied' });

    this.listen();
    await new Promise<void>((resolve, reject) => {
      this.onFirstReading.push(resolve);
      setTimeout(() => reject(new Refusal({ key: 'sensors.missing' })), FIRST_READING_MS);
    });
  }

  private readonly read = ({ alpha, beta, gamma }: DeviceOrientationEvent): void => {
    if (beta === null || gamma === null) return;
    // Safari before 16.4 has only the older name.
    const screenAngle = screen.orientation?.angle ?? window.orientation ?? 0;
    rotationOfPhone({ alpha: alpha ?? 0, beta, gamma, screenAngle }, this.rotation);
    this.hasReading = true;
    while (this.onFirstReading.length > 0) this.onFirstReading.pop()?.();
  };
}
