import type { Scene } from '@babylonjs/core/scene.js';
import type { Game } from '../control/menus/game';
import type { Controls, Display } from '../control/input/controls';
import type { GazedPanel } from '../control/input/gaze';
import type { Target } from '../control/input/targets';
import type { Show } from '../control/session/show';
import { QualityGovernor, type Quality } from './quality';
import type { Settings } from '../control/formats/saves/settings';
import { FlatCamera, type Subject } from './cameras/flat-camera';
import { FlatGui, type WindowShape } from './gui/flat-gui';
import { setResolution } from './renderer';
import type { Soundtrack } from './sound/soundtrack';
import type { Stage } from './stage';
import type { VrView } from './vr/vr-view';

/** What the view needs of the device. */
export interface Surroundings {
  windowShape(): WindowShape;
  prefersReducedMotion(): boolean;
  /** `strength` is from 0 to 1. */
  vibrate(strength: number): void;
}

/** Draws and sounds a game, flat or in VR. It reads the game and never changes it. */
export class GameView implements Display {
  readonly camera: FlatCamera;
  readonly gui: FlatGui;
  /** Set while the game is in VR. */
  vr: VrView | undefined;
  private readonly governor = new QualityGovernor();
  private readonly subject: Subject;
  private quality: Quality | undefined;
  private settings: Settings | undefined;
  private drawnSeconds = -1;
  private isStale = true;
  private wasDrawn = false;
  private visit = -1;

  constructor(
    private readonly scene: Scene,
    private readonly game: Game,
    private readonly stage: Stage,
    private readonly soundtrack: Soundtrack,
    private readonly surroundings: Surroundings,
  ) {
    this.camera = new FlatCamera(scene);
    this.gui = new FlatGui(scene, game);
    this.governor.setting = game.settings.quality;
    this.subject = {
      show: game.show,
      exhibit: undefined,
      open: this.gui.open,
      playerCamera: 'orbit',
      reducedMotion: false,
    };
    this.fit();
  }

  flatTargets(): readonly Target[] {
    return this.gui.layout.targets;
  }

  panel(): GazedPanel | undefined {
    return this.game.vr.active ? this.vr?.panel : undefined;
  }

  swipe(across: number, down: number): void {
    this.camera.swipe(across, down);
  }

  /** Call it when the window changes, or VR begins or ends. */
  fit(): void {
    this.governor.isInVr = this.vr !== undefined;
    this.gui.fit(this.surroundings.windowShape());
    this.applyResolution();
    this.invalidate();
  }

  /** For when a typeface arrives. */
  repaintText(): void {
    this.gui.repaint();
    this.vr?.panel.repaint();
  }

  /** Has the scene drawn and the settings read again, even if nothing seems to have changed. */
  invalidate(): void {
    this.isStale = true;
    this.settings = undefined;
  }

  /** Shows a frame, `seconds` after the one before. Returns whether the scene was drawn. */
  draw(seconds: number, controls: Controls): boolean {
    const { game, vr } = this;
    const { show } = game;
    const screen = game.screens.current;
    if (this.wasDrawn && !game.launch.manualClock) this.governor.measure(seconds);
    this.followSettings();
    this.followScreen(show);
    this.relayEvents(show);
    this.gui.draw(controls, show.picture.cars[show.localCar]?.charge ?? 1);

    const hasMatchMoved = show.picture.seconds !== this.drawnSeconds;
    const isAlive = hasMatchMoved || game.isDriving || screen.exhibit !== undefined;
    vr?.draw(seconds, controls);
    // A head never stops moving.
    const hasViewMoved = vr !== undefined || this.camera.follow(this.subject, seconds);
    this.drawnSeconds = show.picture.seconds;
    this.wasDrawn = isAlive || hasViewMoved || this.isStale;
    if (this.wasDrawn) this.render(show, isAlive ? seconds : 0);
    this.soundtrack.update(
      this.scene.activeCamera ?? this.camera.camera,
      isAlive && !screen.exhibit,
    );
    return this.wasDrawn;
  }

  private render(show: Show, seconds: number): void {
    this.stage.draw(show, this.vr?.seat, seconds);
    this.scene.render();
    this.game.screens.current.onDrawn?.();
    // After a lost context, shaders and textures come back over several frames.
    this.isStale &&= !this.scene.isReady(false);
  }

  private followScreen(show: Show): void {
    const { game, stage, subject } = this;
    const { exhibit, name } = game.screens.current;
    const isNewScreen = game.screens.visit !== this.visit;
    this.visit = game.screens.visit;
    if (isNewScreen && (exhibit || name === 'results'))
      void game.attempt(() => stage.prepareExhibits());
    if (stage.present(show, exhibit, game.garage.models)) {
      this.camera.cut();
      this.vr?.cut();
      this.isStale = true;
    }
    subject.show = show;
    subject.exhibit = exhibit;
    subject.playerCamera = game.settings.camera;
  }

  private relayEvents(show: Show): void {
    const { events, localCar } = show;
    for (let i = 0; i < events.length; i++) {
      const { event } = events[i];
      this.stage.react(events[i], show);
      this.soundtrack.react(event);
      const isFelt = event.type === 'hit' && (event.car === localCar || event.other === localCar);
      if (isFelt && this.game.isDriving) this.feel(event.strength);
    }
    if (events.length > 0) events.length = 0;
  }

  private feel(strength: number): void {
    if (!this.subject.reducedMotion) this.camera.kick(strength);
    // A phone that buzzes inside a viewer shakes the picture.
    if (this.game.settings.vibration && !this.vr) this.surroundings.vibrate(strength);
  }

  private followSettings(): void {
    const { settings } = this.game;
    this.governor.setting = settings.quality;
    const { quality } = this.governor;
    if (settings === this.settings && quality === this.quality) return;
    const isNewQuality = quality !== this.quality;
    const { motion } = settings;
    this.settings = settings;
    const reducedMotion =
      motion === 'auto' ? this.surroundings.prefersReducedMotion() : motion === 'reduced';
    this.gui.reducedMotion = this.subject.reducedMotion = reducedMotion;
    this.stage.setComfort(quality.detail, reducedMotion);
    this.soundtrack.applySettings();
    if (!isNewQuality) return;
    this.applyResolution();
    this.isStale = true;
  }

  private applyResolution(): void {
    this.quality = this.governor.quality;
    if (this.vr) this.vr.setResolution(this.quality.scale);
    else setResolution(this.scene, this.quality.scale);
  }
}
