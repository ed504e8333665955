import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Feedback } from '../../control/input/controls';
import { PANEL, type PanelLayout } from '../gui/layout/panel';
import type { Surface } from '../gui/surface';
import { createGuiCard } from './gui-card';
import { METRES_PER_UNIT, PANEL_METRES, type Panel } from './panel';

/** Draws the panel. */
export class PanelCard {
  private readonly pivot: TransformNode;
  private readonly mesh: Mesh;
  private readonly surface: Surface;
  private shown: PanelLayout | undefined;
  private focused: string | undefined;

  constructor(seat: TransformNode) {
    this.pivot = new TransformNode('VR panel pivot', seat.getScene());
    this.pivot.parent = seat;
    ({ mesh: this.mesh, surface: this.surface } = createGuiCard('panel', this.pivot, PANEL));
    this.mesh.scaling.set(PANEL.width * METRES_PER_UNIT, PANEL.height * METRES_PER_UNIT, 1);
  }

  repaint(): void {
    this.surface.repaint();
  }

  draw({ current, targets, yaw, pitch }: Panel, { focus, gaze }: Feedback): void {
    this.pivot.rotation.set(-pitch, yaw, 0);
    const focused = (focus.visible ? focus.among(targets) : gaze.target)?.name;
    if (current === this.shown && focused === this.focused) return;
    if (current !== this.shown) this.show(current);
    this.focused = focused;
    this.surface.highlight([], focused);
  }

  hide(): void {
    this.mesh.isVisible = false;
    this.shown = undefined;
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
