import type { Scene } from '@babylonjs/core/scene.js';
import type { Presentation, Presenter } from '../control/menus/presentation';
import type { EventFeed } from '../control/session/event-log';
import { isShared } from '../control/session/show';
import { portraitOf } from '../control/session/looks';
import type { Display, Feedback } from '../control/input/controls';
import type { GazedPanel } from '../control/input/gaze';
import type { Viewpoint } from '../control/input/pointing';
import type { Target } from '../control/input/targets';
import { QualityGovernor, type Quality } from './quality';
import type { Settings } from '../control/formats/saves/settings';
import type { Subject } from './cameras/director';
import { FlatCamera } from './cameras/flat-camera';
import type { ScreenPoint } from './cameras/lens';
import { RivalArrows } from './cameras/rival-arrows';
import { NameTags } from './cars/name-tags';
import { FlatGui, type WindowShape } from './gui/flat-gui';
import { fetchPicture } from './gui/pictures';
import { setResolution } from './renderer';
import { DrawPass } from './shading/draw-pass';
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
  private readonly arrows: RivalArrows;
  private readonly names: NameTags;
  private windowShape: WindowShape;
  private quality: Quality | undefined;
  private settings: Settings | undefined;
  private drawnSeconds = -1;
  private isStale = true;
  private wasDrawn = false;
  /** How far each show's events have been answered. */
  private readonly answered = new WeakMap<EventFeed, number>();
  /** Off for a clock that is stepped by hand, whose frames say nothing of the phone. */
  adaptsQuality = true;

  constructor(
    private readonly scene: Scene,
    private readonly present: Presenter,
    private readonly stage: Stage,
    private readonly soundtrack: Soundtrack,
    private readonly surroundings: Surroundings,
  ) {
    this.windowShape = surroundings.windowShape();
    this.camera = new FlatCamera(scene);
    this.arrows = new RivalArrows(this.camera.director, { width: 1, height: 1, items: [] });
    this.names = new NameTags(scene);
    this.gui = new FlatGui(scene, present, (x, y, z) => this.project(x, y, z));
    this.governor.setting = present().settings.quality;
    this.subject = {
      show: present().show,
      exhibit: undefined,
      open: this.gui.open,
      playerCamera: present().settings.camera,
      reducedMotion: false,
    };
    this.fit();
  }

  /** Whether a hard hit may hold the picture: never a view that a head moves, or that others share. */
  get welcomesHolds(): boolean {
    return !this.vr && !this.subject.reducedMotion && !isShared(this.subject.show);
  }

  flatTargets(): readonly Target[] {
    return this.gui.layout.targets;
  }

  panel(): GazedPanel | undefined {
    return this.present().isInVr ? this.vr?.panel : undefined;
  }

  swipe(across: number, down: number): void {
    this.camera.director.swipe(across, down);
  }

  viewpoint(): Readonly<Viewpoint> {
    return this.vr?.viewpoint ?? this.camera.director.shot;
  }

  /** Where a point of the world was last drawn on the flat screen, in CSS pixels. */
  project(x: number, y: number, z: number): ScreenPoint {
    const { width, height } = this.windowShape;
    const share = this.camera.director.project({ x, y, z }, { x: 0, y: 0 });
    return { x: share.x * width, y: share.y * height };
  }

  /** Call it when the window changes, or VR begins or ends. */
  fit(): void {
    this.governor.isInVr = this.vr !== undefined;
    this.windowShape = this.surroundings.windowShape();
    this.gui.fit(this.windowShape);
    this.arrows.cover.width = this.windowShape.width / this.gui.scale;
    this.arrows.cover.height = this.windowShape.height / this.gui.scale;
    this.applyResolution();
    this.invalidate();
  }

  /** For when a typeface arrives. */
  repaintText(): void {
    this.gui.repaint();
    this.names.repaint();
    this.vr?.repaint();
  }

  /** Has the scene drawn and the settings read again, even if nothing seems to have changed. */
  invalidate(): void {
    this.isStale = true;
    this.settings = undefined;
  }

  /** Shows a frame, `seconds` after the one before. Returns whether the scene was drawn. */
  draw(seconds: number, feedback: Feedback): boolean {
    const { vr } = this;
    const presentation = this.present();
    const { show, screen, isDriving } = presentation;
    if (this.wasDrawn && this.adaptsQuality) this.governor.measure(seconds);
    this.followSettings(presentation.settings);
    this.followScreen(presentation);
    this.answerEvents(presentation);
    this.gui.draw(feedback, seconds);

    const hasMatchMoved = show.picture.seconds !== this.drawnSeconds;
    const isAlive = hasMatchMoved || isDriving || screen.exhibit !== undefined;
    vr?.draw(seconds, feedback);
    // A head never stops moving.
    const hasViewMoved = vr !== undefined || this.camera.follow(this.subject, seconds);
    this.drawnSeconds = show.picture.seconds;
    this.wasDrawn = isAlive || hasViewMoved || this.isStale;
    if (this.wasDrawn) this.render(presentation, isAlive ? seconds : 0);
    this.soundtrack.update(
      presentation,
      this.scene.activeCamera ?? this.camera.camera,
      isAlive && !screen.exhibit,
    );
    return this.wasDrawn;
  }

  private render({ show, screen, isDriving }: Presentation, seconds: number): void {
    const { arrows } = this;
    arrows.cover.items = this.gui.layout.items;
    if (isDriving && !this.vr) arrows.point(show);
    else arrows.clear();
    this.stage.draw(show, this.vr?.seat, arrows, seconds);
    if (screen.exhibit) this.names.hide();
    else this.names.draw(show, this.vr ? undefined : arrows.cover);
    // Eyes and the inspector need Babylon's whole frame.
    if (this.vr || DEBUG) this.scene.render();
    else DrawPass.drawAlone(this.scene, this.camera.camera);

    // After a lost context, shaders and textures come back over several frames.
    this.isStale &&= !this.scene.isReady(false);
  }

  private followScreen({ show, screen: { exhibit }, models, settings }: Presentation): void {
    const { stage, subject } = this;
    if (stage.present(show, exhibit, models)) {
      this.camera.director.cut();
      this.vr?.cut();
      this.isStale = true;
    }
    if (show !== subject.show) this.camera.director.recentre();
    subject.show = show;
    subject.exhibit = exhibit;
    subject.playerCamera = settings.camera;
  }

  private answerEvents({ show, isDriving }: Presentation): void {
    const { events, localCars } = show;
    for (
      let next = Math.max(events.first, this.answered.get(events) ?? 0);
      next < events.end;
      next++
    ) {
      const { event } = events.at(next);
      this.stage.react(events.at(next), show);
      this.camera.director.react(event);
      this.soundtrack.react(event, show);
      // Now that the match is under way, and before anyone climbs into the standings.
      if (event.type === 'count' && event.number === 0 && isDriving)
        for (const entrant of show.lineup) fetchPicture(portraitOf(entrant), () => undefined);
      if (event.type !== 'hit' || !isDriving || isShared(show)) continue;
      if (localCars.includes(event.car) || localCars.includes(event.other))
        this.feel(event.strength);
    }
    this.answered.set(events, events.end);
  }

  private feel(strength: number): void {
    if (!this.subject.reducedMotion) this.camera.director.kick(strength);
    // A phone that buzzes inside a viewer shakes the picture.
    if (this.present().settings.vibration && !this.vr) this.surroundings.vibrate(strength);
  }

  private followSettings(settings: Readonly<Settings>): void {
    this.governor.setting = this.present().screen.onDrawn ? 'high' : settings.quality;
    const { quality } = this.governor;
    if (settings === this.settings && quality === this.quality) return;
    const isNewQuality = quality !== this.quality;
    const { motion } = settings;
    this.settings = settings;
    const reducedMotion =
      motion === 'auto' ? this.surroundings.prefersReducedMotion() : motion === 'reduced';
    this.gui.reducedMotion = this.subject.reducedMotion = reducedMotion;
    this.stage.setComfort(quality.detail, reducedMotion);
    this.soundtrack.applySettings(settings);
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
