import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { WebGLRenderTargetWrapper } from '@babylonjs/core/Engines/WebGL/webGLRenderTargetWrapper.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { WebXRDefaultExperience } from '@babylonjs/core/XR/webXRDefaultExperience.js';
import { WebXRTrackingState } from '@babylonjs/core/XR/webXRTypes.js';
import { FARTHEST_METRES } from '../renderer';
import { eyeScale } from './eye-scale';
import { NEAREST_METRES, type Stereo, type StereoListener } from './stereo';

/** Babylon's name for the texture that it wraps round each WebXR layer. */
const LAYER_TEXTURE = 'XR renderTargetTexture';
/** A layer has whole pixels, so the same scale is worked out a little differently at each visit. */
const SAME_SCALE = 0.01;

/** WebXR, through Babylon's default experience. One serves every visit. */
export class XrStereo {
  private readonly layerOptions = {
    antialias: true,
    depth: true,
    stencil: true,
    // Without alpha, Chrome may resolve RGB samples into Cardboard's RGBA image, and show nothing.
    alpha: true,
    framebufferScaleFactor: 1,
  };
  private experience: WebXRDefaultExperience | undefined;

  constructor(private readonly scene: Scene) {}

  async enter(space: TransformNode, listener: StereoListener): Promise<Stereo> {
    const experience = (this.experience ??= await this.createExperience());
    const { baseExperience: helper, renderTarget } = experience;
    const { camera, sessionManager } = helper;
    camera.parent = space;
    camera.minZ = NEAREST_METRES;
    camera.maxZ = FARTHEST_METRES;
    // Babylon asks only once, and a lost context forgets. If this fails, the layer will say so.
    await renderTarget.canvasContext.makeXRCompatible?.().catch(() => undefined);
    await helper.enterXRAsync('immersive-vr', 'local', renderTarget);

    const { session } = sessionManager;
    session.addEventListener('selectstart', listener.onPress);
    session.addEventListener('selectend', listener.onLift);
    session.addEventListener('visibilitychange', () => {
      if (session.visibilityState !== 'visible') listener.onInterrupted();
    });
    // The head's new pose comes with the next frame.
    sessionManager.baseReferenceSpace.addEventListener('reset', () =>
      sessionManager.onXRFrameObservable.addOnce(listener.onReset),
    );
    sessionManager.onXRSessionEnded.addOnce(() => {
      this.disposeOfLayers();
      listener.onEnd();
    });
    const layerPixels = renderTarget.xrLayer?.framebufferWidth ?? Infinity;
    const eyePixels = layerPixels / 2 / this.layerOptions.framebufferScaleFactor;
    const nativeScale = XRWebGLLayer.getNativeFramebufferScaleFactor(session);
    return {
      rotation: camera.rotationQuaternion,
      position: camera.position,
      get isPositionGuessed(): boolean {
        return camera.trackingState !== WebXRTrackingState.TRACKING;
      },
      setResolution: (share) =>
        this.resizeLayer(experience, eyeScale(share, eyePixels, nativeScale)),
      exit: () => void helper.exitXRAsync(),
    };
  }

  /** A headset's controllers, which `navigator.getGamepads` leaves out. */
  addControllers(pads: Gamepad[]): void {
    const manager = this.experience?.baseExperience.sessionManager;
    if (!manager?.inXRSession) return;
    for (const { gamepad } of manager.session.inputSources) if (gamepad) pads.push(gamepad);
  }

  private async createExperience(): Promise<WebXRDefaultExperience> {
    // Left on, these would fetch models from other hosts, or take the viewer's button for their own.
    const experience = await WebXRDefaultExperience.CreateAsync(this.scene, {
      disableDefaultUI: true,
      disableHandTracking: true,
      disableNearInteraction: true,
      disablePointerSelection: true,
      disableTeleportation: true,
      ignoreNativeCameraTransformation: true,
      inputOptions: { disableOnlineControllerRepository: true, doNotLoadControllerMeshes: true },
      outputCanvasOptions: { canvasOptions: this.layerOptions },
    });
    // Babylon starts from the flat camera's pose, which would put the eye off the seat.
    experience.baseExperience.onInitialXRPoseSetObservable.add((camera) => {
      camera.position.setAll(0);
      camera.rotationQuaternion.set(0, 0, 0, 1);
    });
    return experience;
  }

  /** A layer's size is fixed, so a new size takes a new layer. */
  private resizeLayer(
    { baseExperience, renderTarget }: WebXRDefaultExperience,
    scale: number,
  ): void {
    const { sessionManager } = baseExperience;
    if (Math.abs(scale - this.layerOptions.framebufferScaleFactor) < SAME_SCALE) return;
    this.layerOptions.framebufferScaleFactor = scale;
    void renderTarget.initializeXRLayerAsync(sessionManager.session).then(
      (baseLayer) => {
        if (!sessionManager.inXRSession) return;
        this.disposeOfLayers();
        sessionManager.updateRenderState({ baseLayer });
      },
      // The old layer serves on.
      () => undefined,
    );
  }

  /** Babylon leaves these behind, since their framebuffers are the browser's to delete. */
  private disposeOfLayers(): void {
    const textures = this.scene.textures.filter(({ name }) => name === LAYER_TEXTURE);
    for (const texture of textures as RenderTargetTexture[]) {
      (texture.renderTarget as WebGLRenderTargetWrapper)._framebuffer = null;
      texture.dispose();
    }
  }
}
