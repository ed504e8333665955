import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Hazards } from './hazards';
import { mix } from '../../model/arithmetic';
import { easing } from '../easing';
import { createCard } from './card';
import { PANEL_METRES } from './panel';
import fragmentSource from './veil.fragment.glsl';

/** The card's width over its distance: more than any viewer shows. */
const SPREAD = 6;
const GLOW_HALF_LIFE_SECONDS = 0.1;
const UNSEEN = 0.01;

/** Lies over the player's eyes: it fades, closes in with motion, and glows toward danger. */
export class Veil {
  private readonly shade = [0, 0, SPREAD, 0];
  private readonly glow = [0, 0, 0, 0];
  private readonly mesh: Mesh;

  constructor(head: TransformNode) {
    this.mesh = createCard('veil', head, fragmentSource, {
      shade: this.shade,
      glow: this.glow,
    }).mesh;
    this.mesh.position.z = PANEL_METRES;
    this.mesh.scaling.setAll(SPREAD * PANEL_METRES);
  }

  draw(darkness: number, vignette: number, warnings: Hazards, seconds: number): void {
    const { shade, glow } = this;
    const share = easing(seconds, GLOW_HALF_LIFE_SECONDS);
    shade[0] = darkness;
    shade[1] = vignette;
    glow[0] = mix(glow[0], Number(warnings.behindLeft), share);
    glow[1] = mix(glow[1], Number(warnings.behindRight), share);
    glow[2] = mix(glow[2], Number(warnings.edge), share);
    this.mesh.isVisible = darkness + vignette + glow[0] + glow[1] + glow[2] > UNSEEN;
  }
}
