import { DEGREE, turnBetween } from '../../model/arithmetic';
import type { Head } from './head';
import { defaultActionOf, type Menus, type Visit } from './menus-port';
import { activate, distanceTo, targetAt, type Box, type Target } from './targets';

const DWELL_SECONDS = 1.5;
const LOOK_UP = { pitch: 32 * DEGREE, seconds: 1 };
/** A gaze is not steady enough to stay inside a button. */
const REACH = 5;
/** So it has left one only when it is this far off. */
const LEAVING = 14;
/** A head that paused by looking up comes down again, within these bounds, and means nothing by it. */
const LEVELLING = { pitch: 15 * DEGREE, seconds: 1, yaw: 6 * DEGREE };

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
  private targets: readonly Target[] | undefined;
  /** Where the gaze has chosen, or lay without aiming. It must leave before it can dwell there. */
  private spent: Box | undefined;
  private levelling: { yaw: number; secondsLeft: number } | undefined;

  constructor(
    private readonly menus: Menus,
    private readonly head: Head,
  ) {}

  run(seconds: number, panel: GazedPanel): void {
    this.aim(panel);
    this.followLevelling(seconds, panel);
    const isLookingUp = this.menus.isDriving && this.head.pitch > LOOK_UP.pitch;

    if (isLookingUp) this.progress += seconds / LOOK_UP.seconds;
    else if (this.isDwelling(panel)) this.progress += seconds / DWELL_SECONDS;
    else this.progress = 0;
    if (this.progress < 1) return;
    if (isLookingUp) this.pause();
    else this.choose(panel);
  }

  /** The viewer's button. */
  select(panel: GazedPanel): void {
    const { screen } = this.menus;
    this.aim(panel);
    if (!screen.followsHead) return this.choose(panel);
    if (!screen.onPress) return;
    screen.onPress();
    this.menus.cue('tap');
  }

  /** Takes what is under the reticle, or else the default. A panel that is out of view comes over. */
  private choose(panel: GazedPanel): void {
    const { menus, target } = this;
    this.progress = 0;
    this.spent = target?.box;
    const isOnPanel = distanceTo(panel.box, panel.gaze.x, panel.gaze.y) === 0;
    const usual = defaultActionOf(menus.screen);
    // That press was a boost.
    if (menus.isDriving && !target && !usual) return;
    if (target) activate(target, panel.gaze.x);
    else if (isOnPanel || menus.isDriving) usual?.act();
    else menus.recentre();
    menus.cue('tap');
  }

  private pause(): void {
    this.levelling = { yaw: this.head.yaw, secondsLeft: LEVELLING.seconds };
    this.menus.obey('pause');
  }

  private isDwelling({ gaze }: GazedPanel): boolean {
    const { screen, settings, isDriving } = this.menus;
    const { target } = this;
    // With no button, this is the only way to fetch a panel that has drifted behind the player.
    if (!target)
      return settings.vrDwell && gaze.x === Infinity && !isDriving && !screen.followsHead;
    return !this.spent && (settings.vrDwell || target.name === screen.alwaysDwell);
  }

  private followLevelling(seconds: number, { targets }: GazedPanel): void {
    const { levelling, head, target } = this;
    if (!levelling) return;
    const looksAside = Math.abs(turnBetween(levelling.yaw, head.yaw)) > LEVELLING.yaw;
    if (target && (!looksAside || target === targets[0])) this.spent = target.box;
    if (head.pitch < LEVELLING.pitch) levelling.secondsLeft -= seconds;
    if (levelling.secondsLeft <= 0 || this.menus.isDriving) this.levelling = undefined;
  }

  private aim({ targets, gaze }: GazedPanel): void {
    const target = targetAt(targets, gaze.x, gaze.y, REACH);
    const isNewScreen = this.visit !== this.menus.visit;
    const isNewTarget = target?.name !== this.target?.name;
    if (isNewScreen || isNewTarget) this.progress = 0;
    // The control came to the gaze, and not the gaze to the control.
    if (isNewScreen || (isNewTarget && targets !== this.targets)) this.spent = target?.box;
    if (this.spent && distanceTo(this.spent, gaze.x, gaze.y) > LEAVING) this.spent = undefined;
    this.visit = this.menus.visit;
    this.targets = targets;
    this.target = target;
  }
}
