import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { NOBODY } from '../../model/events';
import type { Presentation } from '../../control/menus/presentation';
import { isShared } from '../../control/session/show';
import { translate } from '../../control/words/message';
import type { Hazards } from './hazards';
import type { Hud } from '../../control/menus/hud';
import { DASH, SEAT_EYE } from '../cars/car-space';
import { DASHBOARD, layOutDashboard, type Gauges } from '../gui/layout/dashboard';
import type { Surface } from '../gui/surface';
import { createGuiCard } from './gui-card';

/** In real metres from the eyes: over the steering wheel, or beyond the arena. */
const MOUNTS = {
  seat: { y: DASH.y - SEAT_EYE.y, z: DASH.z - SEAT_EYE.z, width: 0.46, lean: DASH.lean },
  stand: { y: -0.14, z: 3, width: 1.7, lean: 0 },
};
/** The boost gauge moves in steps, since each one uploads the texture. */
const CHARGE_STEPS = 8;

/** Score, time, boost and hazards, for a driver in VR. */
export class Dashboard {
  private readonly mesh: Mesh;
  private readonly surface: Surface;
  private gauges: Gauges = { charge: 1, behindLeft: false, behindRight: false, edge: false };
  private hud: Hud | undefined;

  constructor(seat: TransformNode) {
    ({ mesh: this.mesh, surface: this.surface } = createGuiCard('dashboard', seat, DASHBOARD));
  }

  draw({ screen, show, language }: Presentation, hazards: Hazards, isSeated: boolean): void {
    const { hud, actions } = screen;
    const { picture, followedCar } = show;
    // A default action stands straight ahead, where the grandstand has the dashboard.
    const hasDefault = actions.length > 0 && !actions[0].onPurpose;
    this.mesh.isVisible =
      hud !== undefined && followedCar !== NOBODY && !isShared(show) && !hasDefault;
    if (!hud || !this.mesh.isVisible) return;
    this.mount(isSeated ? MOUNTS.seat : MOUNTS.stand);

    const charge = Math.floor(picture.cars[followedCar].charge * CHARGE_STEPS) / CHARGE_STEPS;
    if (hud === this.hud && charge === this.gauges.charge && this.shows(hazards)) return;
    this.hud = hud;
    this.gauges = { ...hazards, charge };
    this.surface.show(
      layOutDashboard(hud, this.gauges, translate(language, { key: 'vr.edge' })).items,
    );
  }

  private shows({ behindLeft, behindRight, edge }: Hazards): boolean {
    const { gauges } = this;
    return (
      behindLeft === gauges.behindLeft && behindRight === gauges.behindRight && edge === gauges.edge
    );
  }

  private mount({ y, z, width, lean }: (typeof MOUNTS)['seat']): void {
    this.mesh.position.set(0, y, z);
    this.mesh.rotation.x = lean;
    this.mesh.scaling.set(width, (width * DASHBOARD.height) / DASHBOARD.width, 1);
  }
}
