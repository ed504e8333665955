import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { clamp, DEGREE, turnBetween } from '../../model/arithmetic';
import type { Presentation, Presenter } from '../../control/menus/presentation';
import type { Feedback } from '../../control/input/controls';
import type { GazedPanel } from '../../control/input/gaze';
import type { Head } from '../../control/input/head';
import type { Box, Target } from '../../control/input/targets';
import { middleOf } from '../gui/layout/boxes';
import type { Layout } from '../gui/layout/layout';
import { layOutPanel, PANEL, type PanelLayout } from '../gui/layout/panel';
import type { Surface } from '../gui/surface';
import { createGuiCard } from './gui-card';

export const PANEL_METRES = 3;
/** Makes body text about 14 pixels high where an eye has 640 across. */
const METRES_PER_UNIT = 0.0075;
const UNITS_AWAY = PANEL_METRES / METRES_PER_UNIT;
/** A panel that follows the head lets it turn this far first, to reach the buttons at its sides. */
const SLACK = 24 * DEGREE;

/** Shows the top screen in VR, in front of the seat. */
export class Panel implements GazedPanel {
  /** A line to show along with the notices. */
  caption = '';
  private readonly pivot: TransformNode;
  private readonly mesh: Mesh;
  private readonly surface: Surface;

  private readonly point = { x: 0, y: 0 };
  private laidOut: PanelLayout | undefined;
  private laidOutFor: Presentation | undefined;
  private laidOutCaption = '';
  private shown: PanelLayout | undefined;
  private focused: string | undefined;

  constructor(
    seat: TransformNode,
    private readonly present: Presenter,
    private readonly head: Head,
  ) {
    this.pivot = new TransformNode('VR panel pivot', seat.getScene());
    this.pivot.parent = seat;
    ({ mesh: this.mesh, surface: this.surface } = createGuiCard('panel', this.pivot, PANEL));
    this.mesh.scaling.set(PANEL.width * METRES_PER_UNIT, PANEL.height * METRES_PER_UNIT, 1);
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
    const yaw = this.head.yaw - this.pivot.rotation.y;
    const isFacing = Math.cos(yaw) > 0;
    this.point.x = isFacing ? anchor.x + UNITS_AWAY * Math.tan(yaw) : Infinity;
    this.point.y = anchor.y - (UNITS_AWAY * Math.tan(this.head.pitch)) / Math.cos(yaw);
    return this.point;
  }

  /** Along the gaze to the panel's plane, so that the reticle can lie on it. */
  get gazeMetres(): number {
    const slant = Math.cos(this.head.yaw - this.pivot.rotation.y) * Math.cos(this.head.pitch);
    return PANEL_METRES / Math.max(0.6, slant);
  }

  /** The way to look at the middle of a box, from the player's forward. */
  directionOf(box: Box): Pick<Head, 'yaw' | 'pitch'> {
    const { anchor } = this.current;
    const across = middleOf(box) - anchor.x;
    const up = anchor.y - box.y - box.height / 2;
    const yaw = this.pivot.rotation.y + Math.atan2(across, UNITS_AWAY);
    return { yaw, pitch: Math.atan2(up, Math.hypot(across, UNITS_AWAY)) };
  }

  /** Brings a panel that follows the head straight in front of it. */
  centre(): void {
    this.pivot.rotation.y = 0;
  }

  repaint(): void {
    this.surface.repaint();
  }

  draw({ focus, gaze }: Feedback): void {
    const { current, pivot, head } = this;
    const lag = clamp(turnBetween(head.yaw, pivot.rotation.y), -SLACK, SLACK);
    pivot.rotation.y = this.present().screen.followsHead ? head.yaw + lag : 0;

    const focused = (focus.visible ? focus.among(this.targets) : gaze.target)?.name;
    if (current === this.shown && focused === this.focused) return;
    if (current !== this.shown) this.show(current);
    this.focused = focused;
    this.surface.highlight([], focused);
  }

  private get current(): PanelLayout {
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

  private show(laidOut: PanelLayout): void {
    const { layout, anchor } = laidOut;
    const x = (PANEL.width / 2 - anchor.x) * METRES_PER_UNIT;
    const y = (anchor.y - PANEL.height / 2) * METRES_PER_UNIT;
    this.shown = laidOut;
    this.mesh.position.set(x, y, PANEL_METRES);
    this.mesh.isVisible = layout.items.length > 0;
    // An empty panel is hidden as it is, which saves an upload.
    if (this.mesh.isVisible) this.surface.show(layout.items);
  }
}
