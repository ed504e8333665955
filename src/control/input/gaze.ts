import { DEGREE } from '../../model/arithmetic';
import type { Head } from './head';
import { defaultActionOf, type Menus, type Visit } from './menus-port';
import { activate, distanceTo, targetAt, type Box, type Target } from './targets';

const DWELL_SECONDS = 1.5;
const LOOK_UP = { pitch: 32 * DEGREE, seconds: 1 };
/** A gaze is not steady enough to stay inside a button. */
const REACH = 5;

/** A panel in VR, and where on its plane the player looks. All is in layout units. */
export interface GazedPanel {
  readonly targets: readonly Target[];
  readonly box: Box;
  /** Infinite for a gaze that misses the plane. */
  readonly gaze: { readonly x: number; readonly y: number };
}

/** Works the menus by reticle, with the viewer's button or by dwelling. */
export class Gaze {
  target: Target | undefined;
  /** How near a dwell or a look upward is to counting, from 0 to 1. */
  progress = 0;
  private visit: Visit | undefined;
  /** What a new screen puts under the reticle is not chosen until the gaze has moved. */
  private isArmed = false;

  constructor(
    private readonly menus: Menus,
    private readonly head: Head,
  ) {}

  run(seconds: number, panel: GazedPanel): void {
    const { screen, settings } = this.menus;
    this.aim(panel);
    const { target } = this;
    const isLookingUp = this.menus.isDriving && this.head.pitch > LOOK_UP.pitch;
    const mayDwell = settings.vrDwell || target?.name === screen.alwaysDwell;

    if (isLookingUp) this.progress += seconds / LOOK_UP.seconds;
    else if (target && this.isArmed && mayDwell) this.progress += seconds / DWELL_SECONDS;
    else this.progress = 0;
    if (this.progress < 1) return;
    if (isLookingUp) this.menus.obey('pause');
    else this.select(panel);
  }

  /** Takes what is under the reticle, or else the default. A panel that is out of view comes over. */
  select(panel: GazedPanel): void {
    const { followsHead } = this.menus.screen;
    this.aim(panel);
    this.progress = 0;
    const isOnPanel = distanceTo(panel.box, panel.gaze.x, panel.gaze.y) === 0;
    if (this.target) activate(this.target, panel.gaze.x);
    else if (isOnPanel || followsHead || this.menus.isDriving)
      defaultActionOf(this.menus.screen)?.act();
    else this.menus.recentre();
    this.menus.cue('tap');
  }

  private aim({ targets, gaze }: GazedPanel): void {
    const target = targetAt(targets, gaze.x, gaze.y, REACH);
    const isNewScreen = this.visit !== this.menus.visit;
    const hasMoved = target?.name !== this.target?.name;
    if (isNewScreen || hasMoved) {
      this.progress = 0;
      this.isArmed = !isNewScreen;
    }
    this.visit = this.menus.visit;
    this.target = target;
  }
}
