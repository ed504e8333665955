import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Box } from '../../control/input/targets';
import { FARTHEST_METRES } from '../renderer';
import { Director, type Subject } from './director';

const NEAREST_METRES = 0.8;

/** Babylon's camera for the flat screen, which goes where its director says. */
export class FlatCamera {
  readonly camera: TargetCamera;
  readonly director = new Director();
  private readonly projection = new Matrix();
  private projected = { aspect: 0, width: 0, height: 0 };

  constructor(scene: Scene) {
    this.camera = new TargetCamera('flat camera', Vector3.Zero(), scene);
    this.camera.minZ = NEAREST_METRES;
    this.camera.maxZ = FARTHEST_METRES;
  }

  /** As drawn: up the screen is along its (sin, cos). */
  get azimuth(): number {
    return this.director.shot.azimuth;
  }

  /** Returns whether the picture has moved. */
  follow(subject: Subject, seconds: number): boolean {
    // A lost context has no size, and a NaN would stay in the easing for ever.
    const aspect = this.camera.getEngine().getScreenAspectRatio() || this.director.screen.aspect;
    const hasMoved = this.director.follow(subject, aspect, seconds);
    this.place();
    return this.frame(subject.open) || hasMoved;
  }

  private place(): void {
    const { x, y, z, azimuth, pitch, distance } = this.director.shot;
    const level = distance * Math.cos(pitch);
    const height = y + distance * Math.sin(pitch);
    this.camera.position.set(x - level * Math.sin(azimuth), height, z - level * Math.cos(azimuth));
    this.camera.rotation.set(pitch, azimuth, 0);
  }

  /** Shifts the lens, so that a panel at the side does not turn the view. Returns whether it changed. */
  private frame({ width, height }: Box): boolean {
    const { projected, projection, camera } = this;
    const { aspect, down } = this.director.screen;
    const isSame =
      aspect === projected.aspect && width === projected.width && height === projected.height;
    if (isSame) return false;
    this.projected = { aspect, width, height };
    camera.fov = 2 * Math.atan(down);
    Matrix.PerspectiveFovLHToRef(camera.fov, aspect, camera.minZ, camera.maxZ, projection);
    projection.multiplyToRef(Matrix.Translation(width - 1, 1 - height, 0), projection);
    camera.freezeProjectionMatrix(projection);
    return true;
  }
}
