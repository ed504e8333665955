import { leanOf } from '../control/input/head';
import type { Viewer } from '../control/menus/ports';
import { Refusal } from '../control/words/message';
import { whilePending } from '../view/shading/pending';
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

const PERMISSION_ERRORS = ['NotAllowedError', 'SecurityError'];

/** The page, once it has loaded. */
export interface Page extends Parts {
  viewer: PageViewer;
}

/** Enters VR by WebXR where the browser has it, and by the motion sensors where it does not. */
export class PageViewer implements Viewer {
  usesSensors = false;
  private readonly portrait = matchMedia('(orientation: portrait)');
  private hasWebXr: Promise<boolean> | undefined;
  private vrView: VrView | undefined;
  private xr: XrStereo | undefined;
  private stereo: Stereo | undefined;

  constructor(private readonly parts: () => Parts) {}

  get hasToolbar(): boolean {
    return this.usesSensors && this.parts().display.keepsToolbar();
  }

  /** Fetches the code and the seat ahead, since a browser enters VR only soon after a tap. */
  prepare(): void {
    const fetchCode = async (): Promise<void> => {
      if (await this.checkWebXr()) await this.fetch(loadXr);
      else if (this.parts().game.services.hasTouchScreen) await this.fetch(loadSensorStereo);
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
    this.attach(usesWebXr ? await this.enterXrOrSensors(end) : await this.enterBySensors(end));
  }

  exit(): void {
    this.stereo?.exit();
  }

  recentre(): void {
    this.vrView?.recentre();
  }

  lean(): number {
    // An iPhone cannot be made to turn its screen.
    const isPortrait = this.usesSensors && this.portrait.matches;
    return this.stereo && !isPortrait ? leanOf(this.stereo.rotation) : Math.PI / 2;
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

  private fetch<Module>(
    loadStereo: () => Promise<Module>,
  ): Promise<[{ VrView: typeof VrView }, Module, void]> {
    const { scene, stage } = this.parts();
    const seat = whilePending(scene, stage.prepareCarShape('seat-view'));
    return Promise.all([loadVrView(), loadStereo(), seat]);
  }

  /** A download that failed is not remembered, so the next tap asks for it again. */
  private async load<Module>(loadStereo: () => Promise<Module>): Promise<[VrView, Module]> {
    const { scene, game, controls } = this.parts();
    const code = this.fetch(loadStereo);
    await game.services.notices.during(code, { key: 'vr.loading' });
    const [{ VrView }, stereoModule] = await code;
    return [(this.vrView ??= new VrView(scene, game.present, controls.head)), stereoModule];
  }

  /** Chrome offers WebXR on phones where it then fails to start. */
  private async enterXrOrSensors(onEnd: () => void): Promise<Stereo> {
    const { scene, game, controls } = this.parts();
    const [{ rig }, { XrStereo }] = await this.load(loadXr);
    const hasTapLapsed = navigator.userActivation?.isActive === false;
    this.xr ??= new XrStereo(scene);
    try {
      return await this.xr.enter(rig.space, {
        onPress: () => controls.pressViewerButton(),
        onLift: () => controls.liftViewerButton(),
        onInterrupted: game.services.matches.pause,
        onReset: () => this.recentre(),
        onEnd,
      });
    } catch (xrError) {
      if (hasTapLapsed) throw new Refusal({ key: 'vr.tapAgain' });
      return this.enterBySensors(onEnd).catch((error: unknown) => {
        // Only a refusal can be mended by allowing VR; otherwise the sensors' reason is the one.
        const wasRefused = xrError instanceof Error && PERMISSION_ERRORS.includes(xrError.name);
        throw wasRefused && error instanceof Refusal ? new Refusal({ key: 'vr.refused' }) : error;
      });
    }
  }

  private async enterBySensors(onEnd: () => void): Promise<Stereo> {
    const { scene, sensors, display } = this.parts();
    await sensors.startForViewer();
    const [{ rig }, { SensorStereo }] = await this.load(loadSensorStereo);
    const stereo = new SensorStereo(scene, rig.space, () => {
      this.usesSensors = false;
      display.leaveFullscreen();
      onEnd();
    });
    this.usesSensors = true;
    this.copySensors(stereo);
    display.fillScreen(() => stereo.exit());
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
