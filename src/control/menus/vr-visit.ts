import { lessonScreen, readyScreen } from './screens/vr';
import type { Game } from './game';

/** The way into and out of the viewer. The match waits at both doors. */
export class VrVisit {
  active = false;
  private isEntering = false;

  constructor(private readonly game: Game) {}

  readonly enter = (): void => {
    if (this.active || this.isEntering) return;
    const { game } = this;
    // The browser may stop to ask permission, and the match must not run on meanwhile.
    const wasDriving = game.isDriving;
    game.matches.pause();
    this.isEntering = true;
    void game.attempt(async () => {
      try {
        await game.ports.viewer.enter(() => this.onEnd());
        this.onStart();
      } catch (error) {
        if (wasDriving) this.closeIf('paused');
        throw error;
      } finally {
        this.isEntering = false;
      }
    });
  };

  readonly exit = (): void => this.game.ports.viewer.exit();

  /** The player has the viewer on, and faces forward. */
  readonly ready = (): void => {
    const { screens, settings, launch, ports } = this.game;
    ports.viewer.recentre();
    if (settings.vrLessonSeen || launch.play) screens.close();
    else screens.replace(lessonScreen(this.game));
  };

  private onStart(): void {
    this.active = true;
    this.closeIf('paused');
    this.game.screens.open(readyScreen(this.game));
  }

  private onEnd(): void {
    this.active = false;
    this.closeIf('vr-ready', 'vr-lesson', 'vr-recentre');
    this.game.matches.pause();
    this.game.screens.refresh();
  }

  private closeIf(...names: string[]): void {
    if (names.includes(this.game.screens.current.name)) this.game.screens.close();
  }
}
