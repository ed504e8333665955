import type { Scene } from '@babylonjs/core/scene.js';
import type { Presentation, Presenter } from '../../control/menus/presentation';
import type { Feedback } from '../../control/input/controls';
import type { Head } from '../../control/input/head';
import { isShared } from '../../control/session/show';
import { findHazards, type Hazards } from './hazards';
import type { SeatPose } from '../cars/car-space';
import { Dashboard } from './dashboard';
import { Panel } from './panel';
import { PanelCard } from './panel-card';
import { Reticle } from './reticle';
import { Rig } from './rig';
import type { Stereo } from './stereo';
import { GRANDSTAND_VIEWPOINT, Vantage, type Place } from './vantage';
import { Veil } from './veil';

const VIGNETTES = { strong: 1, light: 0.55, off: 0 };
/** Behind a menu, the cockpit is dimmed: it is nearer than the panel that covers it. */
const MENU_SHADE = 0.45;
const NO_HAZARDS: Hazards = { behindLeft: false, behindRight: false, edge: false };

function placeFor({ screen: { exhibit }, show, settings }: Presentation): Place {
  if (exhibit) return exhibit.kind;
  // A headset's picture is all that the others see, so it must hold every car.
  if (isShared(show)) return 'grandstand';
  if (show.camera.style !== 'player' || settings.vrView !== 'seat') return 'grandstand';
  const { phase } = show.picture.cars[show.followedCar];
  return phase === 'driving' || phase === 'dropping' ? 'seat' : 'grandstand';
}

/** All that VR adds to the scene. It is built once, and switched off between visits. */
export class VrView {
  readonly rig: Rig;
  readonly panel: Panel;
  readonly vantage = new Vantage();
  readonly viewpoint = GRANDSTAND_VIEWPOINT;
  private readonly panelCard: PanelCard;
  private readonly dashboard: Dashboard;
  private readonly reticle: Reticle;
  private readonly veil: Veil;
  private readonly hazards = { ...NO_HAZARDS };
  private stereo: Stereo | undefined;

  constructor(
    scene: Scene,
    private readonly present: Presenter,
    private readonly head: Head,
  ) {
    this.rig = new Rig(scene);
    this.panel = new Panel(present, head);
    this.panelCard = new PanelCard(this.rig.seat);
    this.dashboard = new Dashboard(this.rig.seat);
    this.reticle = new Reticle(this.rig.aim);
    this.veil = new Veil(this.rig.head);
    this.attach(undefined);
  }

  get seat(): SeatPose | undefined {
    return this.vantage.place === 'seat' ? this.vantage : undefined;
  }

  attach(stereo: Stereo | undefined): void {
    this.stereo = stereo;
    this.rig.seat.setEnabled(stereo !== undefined);
    this.cut();
    this.recentre();
  }

  /** Call it at the start of each frame. */
  trackHead(): void {
    if (this.stereo) this.rig.track(this.stereo, this.head);
  }

  recentre(): void {
    if (this.stereo) this.rig.recentre(this.stereo);
    this.panel.centre();
    this.trackHead();
  }

  repaint(): void {
    this.panelCard.repaint();
  }

  cut(): void {
    this.vantage.cut();
  }

  setResolution(share: number): void {
    this.stereo?.setResolution(share);
  }

  draw(seconds: number, feedback: Feedback): void {
    const { vantage, panel } = this;
    const presentation = this.present();
    const { show, screen, isDriving, settings } = presentation;
    // Flat words stand on a dark screen, and the picture fades in as they go.
    if (screen.isInHand) vantage.cut();
    vantage.follow(placeFor(presentation), show, seconds);
    this.rig.moveTo(vantage);

    const isSeated = vantage.place === 'seat';
    const hazards = isDriving && isSeated ? this.hazards : NO_HAZARDS;
    if (hazards !== NO_HAZARDS) findHazards(show.picture, show.followedCar, hazards);
    const darkness = Math.max(vantage.darkness, isSeated && !isDriving ? MENU_SHADE : 0);
    this.veil.draw(darkness, vantage.rush * VIGNETTES[settings.vrVignette], hazards, seconds);
    this.dashboard.draw(presentation, hazards, isSeated);
    panel.follow(seconds);
    if (screen.isInHand) this.panelCard.hide();
    else this.panelCard.draw(panel, feedback);
    const hasMenu = !screen.isInHand && panel.targets.length > 0;
    this.reticle.draw(feedback.gaze, hasMenu, panel.gazeMetres);
  }
}
