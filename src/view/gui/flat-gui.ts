import type { Scene } from '@babylonjs/core/scene.js';
import type { Game } from '../../control/menus/game';
import type { Controls } from '../../control/input/controls';
import type { Box } from '../../control/input/targets';
import type { GameButton } from './controls/game-button';
import { boxAt } from './layout/boxes';
import { layOutFlat, scaleFor, type FlatLayout } from './layout/flat';
import { Layout } from './layout/layout';
import { STICK } from './layout/pedals';
import { Overlay } from './overlay';
import { Paging } from './paging';
import { Surface } from './surface';

const ENTRANCE = [
  { opacity: 0, transform: 'scale(1.03)' },
  { opacity: 1, transform: 'none' },
];
const ENTRANCE_TIMING = { duration: 160, easing: 'ease-out' };
/** How far the thumb stick's knob moves, as a share of its own width. */
const STICK_TRAVEL = 0.5;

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
  private laidOutRevision = -1;
  private shown: Layout | undefined;
  private shownVisit = -1;
  private shownInput = -1;
  private boost: GameButton | undefined;
  private readonly overlay: Overlay;
  private readonly surface: Surface;
  private readonly paging: Paging;

  constructor(
    scene: Scene,
    private readonly game: Game,
  ) {
    this.overlay = new Overlay(scene);
    this.surface = new Surface(this.overlay);
    this.paging = new Paging(game.screens);
  }

  /** Laid out on demand, so that a finger never lands on a screen that has already gone. */
  get layout(): Layout {
    const { screens, notices, settings, vr, tell } = this.game;
    const revision = screens.revision + notices.revision;
    if (revision !== this.laidOutRevision) {
      const { whole, safe } = this;
      this.laidOutRevision = revision;
      this.laidOut = vr.active
        ? { layout: new Layout(), open: whole }
        : layOutFlat(screens.current, {
            whole,
            safe,
            pager: this.paging.pager,
            pedals: settings,
            notices: notices.shown.map(tell),
          });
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
    this.laidOutRevision = -1;
    this.repaint();
  }

  repaint(): void {
    this.surface.repaint();
  }

  draw(controls: Controls, charge: number): void {
    const { layout } = this;
    const isNew = layout !== this.shown;
    if (isNew) this.show(layout);
    if (isNew || controls.revision !== this.shownInput) this.showInput(controls);
    this.boost?.setCharge(charge);
    this.overlay.paint();
  }

  private show(layout: Layout): void {
    const { screens, vr, isDriving } = this.game;
    const { element } = this.overlay;
    this.shown = layout;
    this.surface.show(layout.items);
    this.boost = this.surface.button('boost');
    this.open.width = this.laidOut.open.width / this.whole.width;
    this.open.height = this.laidOut.open.height / this.whole.height;
    element.hidden = vr.active;
    const isEntrance = screens.visit !== this.shownVisit && !isDriving;
    if (isEntrance && !this.reducedMotion) element.animate(ENTRANCE, ENTRANCE_TIMING);
    this.shownVisit = screens.visit;
  }

  private showInput({ fingers, keyboard, focus, revision }: Controls): void {
    const hasFocus = focus.visible && !this.game.isDriving;
    const focused = hasFocus ? focus.among(this.layout.targets)?.name : undefined;
    const keys = this.game.isDriving ? keyboard.pressed() : [];
    const knob = this.surface.button(STICK);
    this.shownInput = revision;
    this.surface.highlight([...fingers.pressed(), ...keys], focused);
    knob?.slide(fingers.stick * STICK_TRAVEL);
  }
}
