import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Feedback } from '../../control/input/controls';
import { createCard } from './card';
import fragmentSource from './reticle.fragment.glsl';

const RADIANS_ACROSS = 0.075;

/** Marks where the player looks, with a ring that fills during a dwell. */
export class Reticle {
  private readonly state = [0, 0, 0, 0];
  private readonly mesh: Mesh;

  constructor(aim: TransformNode) {
    this.mesh = createCard('reticle', aim, fragmentSource, { state: this.state }).mesh;
  }

  draw({ progress, target }: Feedback['gaze'], hasMenu: boolean, metres: number): void {
    this.state[0] = progress;
    this.state[1] = target ? 1 : 0;
    this.mesh.isVisible = hasMenu || progress > 0;
    this.mesh.position.z = metres;
    this.mesh.scaling.setAll(RADIANS_ACROSS * metres);
  }
}
