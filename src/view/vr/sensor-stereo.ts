import { VRCameraMetrics } from '@babylonjs/core/Cameras/VR/vrCameraMetrics.js';
import { VRDeviceOrientationFreeCamera } from '@babylonjs/core/Cameras/VR/vrDeviceOrientationFreeCamera.js';
import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
// Left to Babylon, these would be fetched after entering, when a failure could not be told.
import '@babylonjs/core/Shaders/postprocess.vertex.js';
import '@babylonjs/core/Shaders/vrDistortionCorrection.fragment.js';
import { clamp } from '../../model/arithmetic';
import { FARTHEST_METRES, fullPixelRatio, setResolution } from '../renderer';
import { eyeScale } from './eye-scale';
import { NEAREST_METRES, type Stereo } from './stereo';

/** The second Cardboard viewer's lenses, in metres. `distortion` is over tangents of the angle. */
const LENSES = { apart: 0.064, toScreen: 0.039, distortion: [0.34, 0.55] };
/** Browsers do not tell a screen's size, but phones keep a CSS pixel near to this. */
const METRES_PER_CSS_PIXEL = 0.00016;
const PHONE_WIDTHS_METRES = { least: 0.11, most: 0.165 };
/** Each eye is drawn this much larger than its half of the screen, then squeezed into it. */
const OVERDRAW = 1.4;
const SAMPLES = 4;

function cardboardMetrics(canvas: HTMLElement): VRCameraMetrics {
  const { clientWidth, clientHeight } = canvas;
  const { least, most } = PHONE_WIDTHS_METRES;
  const width = clamp(clientWidth * METRES_PER_CSS_PIXEL, least, most);
  const height = (width * clientHeight) / clientWidth;
  // Babylon's shader measures from the lens in quarters of the screen's width.
  const unit = width / 4 / LENSES.toScreen;
  return Object.assign(VRCameraMetrics.GetDefault(), {
    hResolution: clientWidth,
    vResolution: clientHeight,
    hScreenSize: width,
    vScreenSize: height,
    vScreenCenter: height / 2,
    eyeToScreenDistance: LENSES.toScreen,
    lensSeparationDistance: LENSES.apart,
    interpupillaryDistance: 0,
    distortionK: [1, LENSES.distortion[0] * unit ** 2, LENSES.distortion[1] * unit ** 4, 0],
    postProcessScaleFactor: OVERDRAW,
    lensCenterOffset: 1 - (2 * LENSES.apart) / width,
  });
}

/** Side-by-side stereo with lens correction, for browsers with no WebXR. It lasts one visit. */
export class SensorStereo implements Stereo {
  /** Whoever reads the sensors writes here. */
  readonly rotation = new Quaternion();
  readonly position = Vector3.Zero();
  readonly isPositionGuessed = true;
  private readonly head: TransformNode;
  private readonly eyes: TransformNode[];
  private readonly flatCamera: Camera | null;
  private camera: Camera | undefined;

  constructor(
    private readonly scene: Scene,
    space: TransformNode,
    private readonly onEnd: () => void,
  ) {
    this.flatCamera = scene.activeCamera;
    this.head = new TransformNode('sensor head', scene);
    this.head.parent = space;
    this.head.rotationQuaternion = this.rotation;
    // Babylon's VR rig would tell the shader one place for both eyes, so we part them ourselves.
    this.eyes = [-1, 1].map((side) => {
      const eye = new TransformNode(side < 0 ? 'left eye' : 'right eye', scene);
      eye.parent = this.head;
      eye.position.x = (side * LENSES.apart) / 2;
      return eye;
    });
  }

  /** The lenses depend on the screen's shape, so this also serves after the phone turns. */
  setResolution(share: number): void {
    const { scene } = this;
    const metrics = cardboardMetrics(scene.getEngine().getRenderingCanvas() ?? document.body);
    this.disposeOfCamera();
    const full = 1 / Math.sqrt(OVERDRAW);
    const eyePixels = (full * fullPixelRatio() * metrics.hResolution) / 2;
    setResolution(scene, full * eyeScale(share, eyePixels, 1 / full));
    const camera = new VRDeviceOrientationFreeCamera(
      'sensor camera',
      Vector3.Zero(),
      scene,
      true,
      metrics,
    );
    camera.inputs.clear();
    camera.minZ = NEAREST_METRES;
    camera.maxZ = FARTHEST_METRES;
    camera.parent = this.head;
    camera.rigCameras.forEach((eye, side) => {
      eye.parent = this.eyes[side];
      if (eye._rigPostProcess) eye._rigPostProcess.samples = SAMPLES;
    });
    scene.activeCamera = this.camera = camera;
  }

  exit(): void {
    if (this.head.isDisposed()) return;
    this.disposeOfCamera();
    this.head.dispose();
    this.scene.activeCamera = this.flatCamera;
    this.onEnd();
  }

  private disposeOfCamera(): void {
    this.camera?.dispose();
    this.camera = undefined;
  }
}
