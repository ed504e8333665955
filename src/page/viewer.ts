import type { Viewer } from '../control/menus/ports';
import { Refusal } from '../control/words/message';
import type { SensorStereo } from '../view/vr/sensor-stereo';
import type { Stereo } from '../view/vr/stereo';
import type { VrView } from '../view/vr/vr-view';
import type { XrStereo } from '../view/vr/xr-stereo';
import type { Parts } from './parts';

const loadVrView = (): Promise<{ VrView: typeof VrView }> =>
  import(/* webpackChunkName: "vr" */ '../view/vr/vr-view');
const loadXr = (): Promise<{ XrStereo: typeof XrStereo }> =>
  import(/* webpackChunkName: "webxr" */ '../view/vr/xr-stereo');
const loadSensorStereo = (): Promise<{ SensorStereo: typeof SensorStereo }> =>
  import(/* webpackChunkName: "sensor-stereo" */ '../view/vr/sensor-stereo');

/** The page, once it has loaded. */
export interface Page extends Parts {
  viewer: PageViewer;
}

/** Enters VR by WebXR where the browser has it, and by the motion sensors where it does not. */
export class PageViewer implements Viewer {
  usesSensors = false;
  private hasWebXr: Promise<boolean> | undefined;
  private vrView: VrView | undefined;
  private xr: XrStereo | undefined;
  private stereo: Stereo | undefined;

  constructor(private readonly parts: () => Parts) {}

  /** Fetches the code ahead, since a browser enters VR only soon after a tap. */
  prepare(): void {
    const fetchCode = async (): Promise<void> => {
      if (await this.checkWebXr()) await Promise.all([loadVrView(), loadXr()]);
      else if (this.parts().game.services.hasTouchScreen)
        await Promise.all([loadVrView(), loadSensorStereo()]);
    };
    // If it fails now, it is asked for again at the tap, and that failure is reported.
    fetchCode().catch(() => undefined);
  }

  async enter(onEnd: () => void): Promise<void> {
    const end = (): void => {
      this.attach(undefined);
      onEnd();
    };
    // Safari has no WebXR, and asks about its sensors only if nothing is awaited first.
    const usesWebXr = navigator.xr !== undefined && (await this.checkWebXr());
    this.attach(usesWebXr ? await this.enterXr(end) : await this.enterBySensors(end));
  }

  exit(): void {
    this.stereo?.exit();
  }

  recentre(): void {
    this.vrView?.recentre();
  }

  /** Reads the head, and adds a headset's controllers to the gamepads. */
  track(pads: Gamepad[]): void {
    if (!this.stereo) return;
    if (this.usesSensors) this.copySensors(this.stereo);
    else this.xr?.addControllers(pads);
    this.vrView?.trackHead();
  }

  private checkWebXr(): Promise<boolean> {
    const check = async (): Promise<boolean> =>
      (await navigator.xr?.isSessionSupported('immersive-vr')) ?? false;
    return (this.hasWebXr ??= check().catch(() => false));
  }

  private async buildVrView(): Promise<VrView> {
    const { scene, game, controls } = this.parts();
    const { VrView } = await loadVrView();
    return (this.vrView ??= new VrView(scene, game.present, controls.head));
  }

  private async enterXr(onEnd: () => void): Promise<Stereo> {
    const { scene, game, controls } = this.parts();
    const [{ rig }, { XrStereo }] = await Promise.all([this.buildVrView(), loadXr()]);
    this.xr ??= new XrStereo(scene);
    try {
      return await this.xr.enter(rig.space, {
        onPress: () => controls.pressViewerButton(),
        onLift: () => controls.liftViewerButton(),
        onInterrupted: game.services.matches.pause,
        onEnd,
      });
    } catch (error) {
      const cause = error instanceof Error ? error.name : String(error);
      throw new Refusal({ key: 'vr.refused', values: { cause } });
    }
  }

  private async enterBySensors(onEnd: () => void): Promise<Stereo> {
    const { scene, game, sensors, display } = this.parts();
    await sensors.start();
    const [{ rig }, { SensorStereo }] = await Promise.all([this.buildVrView(), loadSensorStereo()]);
    const stereo = new SensorStereo(scene, rig.space, () => {
      this.usesSensors = false;
      display.leaveFullscreen();
      onEnd();
    });
    this.usesSensors = true;
    this.copySensors(stereo);
    void display
      .fillScreen(() => stereo.exit())
      .then(() => {
        // An iPhone cannot be made to turn its screen.
        const { width, height } = display.windowShape();
        if (height > width) game.services.notices.add({ key: 'vr.turnPhone' });
      });
    return stereo;
  }

  private copySensors({ rotation }: Stereo): void {
    const { x, y, z, w } = this.parts().sensors.rotation;
    rotation.set(x, y, z, w);
  }

  private attach(stereo: Stereo | undefined): void {
    const { view, controls } = this.parts();
    this.stereo = stereo;
    this.vrView?.attach(stereo);
    view.vr = stereo && this.vrView;
    view.fit();
    controls.release();
  }
}
