import type { Presentation } from '../control/menus/presentation';
import { translate } from '../control/words/message';
import { addGamepads } from '../io/devices/gamepads';
import { keepOffline } from '../io/offline/keep-offline';
import { announce } from '../io/page/announcer';
import { loadFonts } from '../io/page/fonts';
import { FramePacer } from '../view/frame-pacer';
import type { FrameStats } from '../view/frame-stats';
import type { Page } from './viewer';

/** After a longer gap the match loses time, sooner than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.2;
/** The title fetches its logo, and Chrome puts off replacing a service worker that is in use. */
const TITLE_SECONDS_BEFORE_UPDATE = 1.5;

/** Runs each frame from the engine's loop, which goes on in VR when the window's does not. */
export class FrameLoop {
  private readonly pads: Gamepad[] = [];

  private followed: Presentation | undefined;
  private titleSeconds = 0;
  private applyUpdate: (() => void) | undefined;

  /** Resolves once the first frame is drawn. A frame that throws is the last. */
  static async start(parts: Page, onFailure: (error: unknown) => void): Promise<FrameLoop> {
    const { game, scene } = parts;
    const stats = game.launch.stats
      ? new (await import(/* webpackChunkName: "stats" */ '../view/frame-stats')).FrameStats(scene)
      : undefined;
    const loop = new FrameLoop(parts, stats);
    loop.run(0);
    const engine = scene.getEngine();
    const pacer = new FramePacer();
    engine.runRenderLoop(() => {
      try {
        const seconds = pacer.frameAfter(engine.getDeltaTime() / 1000, game.isInVr);
        if (seconds !== undefined) loop.run(seconds);
      } catch (error) {
        engine.stopRenderLoop();
        onFailure(error);
      }
    });
    return loop;
  }

  private constructor(
    private readonly parts: Page,
    private readonly stats: FrameStats | undefined,
  ) {}

  /** Keeps the game on the device, and moves to a new release when the player is on the title. */
  followUpdates(): void {
    keepOffline({ onUpdateReady: (apply) => (this.applyUpdate = apply) });
  }

  /** Brings the screen up to date while the engine has no frames to give. */
  showScreen(): void {
    const { view, controls } = this.parts;
    view.gui.draw(controls, 1);
    this.followPage();
  }

  private run(frameSeconds: number): void {
    const { game, view, controls } = this.parts;
    const startMs = this.stats ? performance.now() : 0;
    const seconds = Math.min(LONGEST_FRAME_SECONDS, frameSeconds);
    this.readDevices();
    controls.run(seconds);
    game.services.matches.session.holdsOnHits = view.welcomesHolds;
    game.run(seconds, controls.hands);
    const wasDrawn = view.draw(seconds, controls);
    if (wasDrawn) game.screen.onDrawn?.();
    this.followPage();
    this.updateOnTitle(seconds);
    if (!this.stats || !wasDrawn) return;
    this.stats.count(frameSeconds, performance.now() - startMs);
    if (view.vr) view.vr.panel.caption = this.stats.text;
  }

  private readDevices(): void {
    const { controls, viewer, sensors } = this.parts;
    const { pads } = this;
    if (pads.length > 0) pads.length = 0;
    addGamepads(pads);
    viewer.track(pads);
    controls.gamepads.poll(pads);
    controls.tiltPhone(sensors.rotation);
  }

  private followPage(): void {
    const { game, view, display, addressBar } = this.parts;
    const { followed } = this;
    const presentation = (this.followed = game.present());
    const { notices, language, isDriving } = presentation;
    // A player who tilts, or wears the phone, never touches the screen.
    display.keepAwake(!document.hidden && (game.isInVr || isDriving));
    if (presentation === followed) return;
    addressBar.setAway(presentation.screen.shape !== 'title');
    if (notices.join() !== followed?.notices.join()) announce(notices);
    if (language !== followed?.language) {
      document.documentElement.lang = language;
      document.title = translate(language, { key: 'game.name' });
      void loadFonts(language).then(() => view.repaintText());
    }
  }

  private updateOnTitle(seconds: number): void {
    const { screen, isInVr } = this.parts.game;
    const isOnTitle = screen.shape === 'title' && !isInVr;
    this.titleSeconds = isOnTitle ? this.titleSeconds + seconds : 0;
    if (!this.applyUpdate || this.titleSeconds < TITLE_SECONDS_BEFORE_UPDATE) return;
    this.applyUpdate();
    this.applyUpdate = undefined;
  }
}
