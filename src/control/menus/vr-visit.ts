import { signal } from '@preact/signals-core';
import type { Matchmaker } from './match/matchmaker';
import type { Notices } from './notices';
import type { Ports } from './ports';
import type { ScreenStack } from './screen-stack';

interface VrVisitNeeds extends Pick<Ports, 'viewer'> {
  screens: ScreenStack;
  notices: Notices;
  matches: Pick<Matchmaker, 'pause'>;
}

/** The way into and out of the viewer. The match waits at both doors. */
export class VrVisit {
  private readonly isActive = signal(false);
  private isEntering = false;

  constructor(private readonly needs: VrVisitNeeds) {}

  get active(): boolean {
    return this.isActive.value;
  }

  readonly enter = (): void => {
    if (this.active || this.isEntering) return;
    const { screens, notices, matches, viewer } = this.needs;
    // The browser may stop to ask permission, and the match must not run on meanwhile.
    const wasDriving = screens.isDriving;
    matches.pause();
    this.isEntering = true;
    void notices.attempt(async () => {
      try {
        await viewer.enter(() => this.onEnd());
        this.onStart();
      } catch (error) {
        if (wasDriving && screens.current.isPause) screens.close();
        throw error;
      } finally {
        this.isEntering = false;
      }
    });
  };

  readonly exit = (): void => this.needs.viewer.exit();

  private onStart(): void {
    const { screens } = this.needs;
    this.isActive.value = true;
    if (screens.current.isPause) screens.close();
    screens.open({ to: 'vr-ready' });
  }

  private onEnd(): void {
    const { screens, matches } = this.needs;
    this.isActive.value = false;
    if (screens.current.isViewerOnly) screens.close();
    matches.pause();
  }
}
