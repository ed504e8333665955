import type { Scene } from '@babylonjs/core/scene.js';
import type { Presentation, Presenter } from '../../control/menus/presentation';
import type { Visit } from '../../control/input/menus-port';
import type { Feedback } from '../../control/input/controls';
import type { Hud } from '../../control/menus/hud';
import type { Box, FieldTarget, Target } from '../../control/input/targets';
import { clamp } from '../../model/arithmetic';
import type { ScreenPoint } from '../cameras/lens';
import { Fling } from '../cars/fling';
import type { GameButton } from './controls/game-button';
import { bottomOf, boxAt, inset, rightOf } from './layout/boxes';
import { layOutFlat, scaleFor, type FlatLayout } from './layout/flat';
import { Layout } from './layout/layout';
import { hintedAmong, STICK } from './layout/pedals';
import { scoreGainOf } from './layout/score-gain';
import { FlyingPoints } from './moving/flying-points';
import { HintPulse } from './moving/hint-pulse';
import { StickDisplay } from './moving/stick-display';
import { Overlay } from './overlay';
import { Surface } from './surface';

const ENTRANCE = [
  { opacity: 0, transform: 'scale(1.03)' },
  { opacity: 1, transform: 'none' },
];
const ENTRANCE_TIMING = { duration: 160, easing: 'ease-out' };
const PATCHES_A_FRAME = 2;
/** How far the thumb stick's knob moves, as a share of its own width. */
const STICK_TRAVEL = 0.5;
/** Points that are won out of view start this far inside the screen. */
const POINTS_MARGIN = 70;
/** Points start this far from their victim, so as not to hide it. */
const POINTS_ASIDE_METRES = 4.5;

/** The window in CSS pixels. */
export interface WindowShape {
  width: number;
  height: number;
  /** Clear of notches and rounded corners. */
  safe: Box;
}

/** Shows the top screen over the flat game. */
export class FlatGui {
  /** CSS pixels to a layout unit. */
  scale = 1;
  reducedMotion = false;
  private whole = boxAt(0, 0, 1);
  private safe = this.whole;
  private laidOut: FlatLayout = { layout: new Layout(), open: this.whole };
  private laidOutFor: Presentation | undefined;
  private shown: Layout | undefined;
  private shownVisit: Visit | undefined;
  private shownInput = -1;
  private wasNew = false;
  private mustRepaint = false;
  private boost: GameButton | undefined;
  private field: FieldTarget | undefined;
  private hinted: Target | undefined;
  private shownHud: Hud | undefined;
  private readonly stick: StickDisplay;
  private readonly pulse: HintPulse;
  private readonly points: FlyingPoints;
  private readonly overlay: Overlay;
  private readonly surface: Surface;

  constructor(
    scene: Scene,
    private readonly present: Presenter,
    private readonly project: (x: number, y: number, z: number) => ScreenPoint,
  ) {
    this.overlay = new Overlay(scene);
    this.surface = new Surface(this.overlay);
    this.stick = new StickDisplay(this.overlay);
    this.pulse = new HintPulse(this.overlay);
    this.points = new FlyingPoints(this.overlay);
  }

  /** Laid out on demand, so that a finger never lands on a screen that has already gone. */
  get layout(): Layout {
    const presentation = this.present();
    if (presentation !== this.laidOutFor) {
      const { screen, pager, settings, notices, isInVr } = presentation;
      const { whole, safe } = this;
      this.laidOutFor = presentation;
      this.laidOut = isInVr
        ? { layout: new Layout(), open: whole }
        : layOutFlat(screen, { whole, safe, pager, pedals: settings, notices });
    }
    return this.laidOut.layout;
  }

  /** The part of the screen that is left for the arena, in shares of the whole. */
  readonly open = boxAt(0, 0, 1);

  fit({ width, height, safe }: WindowShape): void {
    const scale = (this.scale = scaleFor(width, height));
    this.whole = boxAt(0, 0, width / scale, height / scale);
    this.safe = boxAt(safe.x / scale, safe.y / scale, safe.width / scale, safe.height / scale);
    this.overlay.fit(width, height, scale);
    this.laidOutFor = undefined;
    this.repaint();
  }

  repaint(): void {
    this.surface.repaint();
    this.mustRepaint = true;
  }

  draw(feedback: Feedback, seconds: number): void {
    const { layout } = this;
    const { show, visit, isDriving } = this.present();
    const { picture, followedCar } = show;
    const isNew = layout !== this.shown;
    const hasInput = feedback.revision !== this.shownInput;
    const isNewVisit = visit !== this.shownVisit;
    const isUrgent = hasInput || isNewVisit || !isDriving;
    const fadesIn = isNew && isNewVisit && !isDriving && !this.reducedMotion;
    if (isNew) this.show(layout);
    if (fadesIn) this.overlay.element.animate(ENTRANCE, ENTRANCE_TIMING);
    if (isNew || hasInput) this.showInput(feedback);
    this.boost?.setCharge(picture.cars[followedCar]?.charge ?? 1);
    const hasLeftItsRest = this.hinted === this.field && feedback.fingers.floating.isHeld;
    this.pulse.draw(hasLeftItsRest ? undefined : this.hinted, this.reducedMotion ? 0 : seconds);
    this.points.draw(layout.scores, seconds);
    // A menu fades in from nothing, so the frame that laid it out need not paint it too.
    if (fadesIn && !this.mustRepaint) return;
    // In mid-match, news is laid out in one frame and painted over the next few.
    if (isUrgent || this.mustRepaint) this.overlay.paint();
    else if (!isNew || this.wasNew) this.overlay.paint(PATCHES_A_FRAME);
    this.wasNew = isNew;
    this.mustRepaint = false;
  }

  private show(layout: Layout): void {
    const { screen, visit, isInVr, isDriving } = this.present();
    this.shown = layout;
    this.surface.show(layout.items);
    this.boost = this.surface.button('boost');
    this.field = layout.targets.find((target) => target.kind === 'field');
    this.hinted = hintedAmong(layout.targets, screen.beckons ?? screen.hud?.hintAt);
    if (isDriving && visit === this.shownVisit) this.launchPoints(screen.hud);
    this.shownHud = screen.hud;
    this.open.width = this.laidOut.open.width / this.whole.width;
    this.open.height = this.laidOut.open.height / this.whole.height;
    this.overlay.element.hidden = isInVr;
    this.shownVisit = visit;
  }

  private launchPoints(hud: Hud | undefined): void {
    const gain = hud && this.shownHud && scoreGainOf(this.shownHud, hud);
    if (!gain || this.reducedMotion) return;
    const { cars, arena } = this.present().show.picture;
    const spot = new Fling()
      .follow(cars[gain.from], arena)
      .beside(POINTS_ASIDE_METRES, { x: 0, y: 0, z: 0 });
    const { x, y } = this.project(spot.x, 0, spot.z);
    const room = inset(this.safe, POINTS_MARGIN);
    this.points.launch(gain.points, gain.car, {
      x: clamp(x / this.scale, room.x, rightOf(room)),
      y: clamp(y / this.scale, room.y, bottomOf(room)),
    });
  }

  private showInput({ fingers, keyboard, focus, revision }: Feedback): void {
    const { isDriving } = this.present();
    const hasFocus = focus.visible && !isDriving;
    const focused = hasFocus ? focus.among(this.layout.targets)?.name : undefined;
    const keys = isDriving ? keyboard.pressed() : [];
    const knob = this.surface.button(STICK);
    this.shownInput = revision;
    this.surface.highlight([...fingers.pressed(), ...keys], focused);
    knob?.slide(fingers.stick * STICK_TRAVEL);
    this.stick.draw(this.field, fingers.floating);
  }
}
