import { DEGREE, mix, turnBetween } from '../../model/arithmetic';
import type { Presentation, Presenter } from '../../control/menus/presentation';
import type { GazedPanel } from '../../control/input/gaze';
import type { Head } from '../../control/input/head';
import type { Box, Target } from '../../control/input/targets';
import { easing } from '../easing';
import { middleOf } from '../gui/layout/boxes';
import type { Layout } from '../gui/layout/layout';
import { layOutPanel, type PanelLayout } from '../gui/layout/panel';

export const PANEL_METRES = 3;
/** Makes body text about 14 pixels high where an eye has 640 across. */
export const METRES_PER_UNIT = 0.0075;
const UNITS_AWAY = PANEL_METRES / METRES_PER_UNIT;
const FOLLOWING_HALF_LIFE_SECONDS = 0.12;
/** A panel that follows the head leaves the horizon only for a head that is further off than this. */
const MOST_PITCH = 32 * DEGREE;

/** Where the top screen stands in VR, and where the gaze meets it. */
export class Panel implements GazedPanel {
  /** A line to show along with the notices. */
  caption = '';
  /** The way to its anchor, from the player's forward. */
  yaw = 0;
  pitch = 0;

  private readonly point = { x: 0, y: 0 };
  private laidOut: PanelLayout | undefined;
  private laidOutFor: Presentation | undefined;
  private laidOutCaption = '';

  constructor(
    private readonly present: Presenter,
    private readonly head: Head,
  ) {}

  get current(): PanelLayout {
    const presentation = this.present();
    if (!this.laidOut || presentation !== this.laidOutFor || this.caption !== this.laidOutCaption) {
      const { screen, pager, notices } = presentation;
      const lines = [...notices, this.caption].filter(Boolean);
      this.laidOutFor = presentation;
      this.laidOutCaption = this.caption;
      this.laidOut = layOutPanel(screen, pager, lines);
    }
    return this.laidOut;
  }

  get layout(): Layout {
    return this.current.layout;
  }

  get targets(): readonly Target[] {
    return this.layout.targets;
  }

  get box(): Box {
    return this.current.box;
  }

  get gaze(): GazedPanel['gaze'] {
    const { anchor } = this.current;
    const yaw = this.head.yaw - this.yaw;
    const isFacing = Math.cos(yaw) > 0;
    this.point.x = isFacing ? anchor.x + UNITS_AWAY * Math.tan(yaw) : Infinity;
    this.point.y = anchor.y - (UNITS_AWAY * Math.tan(this.head.pitch - this.pitch)) / Math.cos(yaw);
    return this.point;
  }

  /** Along the gaze to the panel's plane, so that the reticle can lie on it. */
  get gazeMetres(): number {
    const slant = Math.cos(this.head.yaw - this.yaw) * Math.cos(this.head.pitch - this.pitch);
    return PANEL_METRES / Math.max(0.6, slant);
  }

  /** The way to look at the middle of a box, from the player's forward. */
  directionOf(box: Box): Pick<Head, 'yaw' | 'pitch'> {
    const { anchor } = this.current;
    const across = middleOf(box) - anchor.x;
    const up = anchor.y - box.y - box.height / 2;
    const yaw = this.yaw + Math.atan2(across, UNITS_AWAY);
    return { yaw, pitch: Math.atan2(up, Math.hypot(across, UNITS_AWAY)) };
  }

  /** Brings a panel that follows the head straight in front of the seat. */
  centre(): void {
    this.yaw = this.pitch = 0;
  }

  follow(seconds: number): void {
    if (!this.present().screen.followsHead) return this.centre();
    const { yaw, pitch } = this.head;
    const share = easing(seconds, FOLLOWING_HALF_LIFE_SECONDS);
    this.yaw += share * turnBetween(this.yaw, yaw);
    this.pitch = mix(this.pitch, Math.abs(pitch) > MOST_PITCH ? pitch : 0, share);
  }
}
