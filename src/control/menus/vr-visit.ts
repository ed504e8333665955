import { signal } from '@preact/signals-core';
import { DEGREE } from '../../model/arithmetic';
import { Refusal, type Message } from '../words/message';
import type { Matchmaker } from './match/matchmaker';
import type { Notices } from './notices';
import type { Ports } from './ports';
import type { ScreenStack } from './screen-stack';

/** A phone is worn once it has leant no more than `lean` for `seconds`, and until it leans `lost`. */
const UPRIGHT = { lean: 32 * DEGREE, seconds: 0.7, lost: 40 * DEGREE };

interface VrVisitNeeds extends Pick<Ports, 'viewer'> {
  screens: ScreenStack;
  notices: Notices;
  matches: Pick<Matchmaker, 'pause'>;
}

/** The way into and out of the viewer. The match waits at both doors. */
export class VrVisit {
  private readonly isActive = signal(false);
  private isEntering = false;
  private uprightSeconds = 0;
  private refusal: Message | undefined;

  constructor(private readonly needs: VrVisitNeeds) {}

  get active(): boolean {
    return this.isActive.value;
  }

  readonly enter = (): void => void this.needs.notices.attempt(() => this.tryToEnter());

  readonly exit = (): void => this.needs.viewer.exit();

  /** Offers Ready only while the phone stands as it does in a viewer. Call it every frame. */
  run(seconds: number): void {
    if (!this.active) return;
    const { screens, viewer } = this.needs;
    const { to } = screens.route;
    const lean = viewer.lean();
    const isSettling = to === 'vr-placing' && lean < UPRIGHT.lean;
    this.uprightSeconds = isSettling ? this.uprightSeconds + seconds : 0;
    if (this.uprightSeconds > UPRIGHT.seconds) screens.replace({ to: 'vr-ready' });
    else if (to === 'vr-ready' && lean > UPRIGHT.lost) screens.replace({ to: 'vr-placing' });
  }

  private async tryToEnter(): Promise<void> {
    if (this.active || this.isEntering) return;
    const { notices, matches, viewer } = this.needs;
    // The browser may stop to ask permission, or refuse, and the match must not run on meanwhile.
    matches.pause();
    if (this.refusal) notices.withdraw(this.refusal.key);
    this.isEntering = true;
    try {
      await viewer.enter(() => this.onEnd());
      this.onStart();
    } catch (error) {
      this.refusal = error instanceof Refusal ? error.reason : undefined;
      throw error;
    } finally {
      this.isEntering = false;
    }
  }

  private onStart(): void {
    const { screens } = this.needs;
    this.isActive.value = true;
    this.uprightSeconds = 0;
    if (screens.current.isPause) screens.close();
    screens.open({ to: 'vr-placing' });
  }

  private onEnd(): void {
    const { screens, matches } = this.needs;
    this.isActive.value = false;
    if (screens.current.isViewerOnly) screens.close();
    matches.pause();
  }
}
