import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Hazards } from './hazards';
import { mix } from '../../model/arithmetic';
import { easing } from '../easing';
import { createCard } from './card';
import { PANEL_METRES } from './panel';
import fragmentSource from './veil.fragment.glsl';
import vertexSource from './veil.vertex.glsl';

/** The card's width over its distance: more than any viewer shows. */
const SPREAD = 6;
const GLOW_HALF_LIFE_SECONDS = 0.1;
const UNSEEN = 0.01;
/** As in veil.fragment.glsl: the tangents at which the vignette and the warnings begin. */
const OPENING = { widest: 1.35, narrowest: 0.5, warnings: 0.6 };
const SIDES = 16;

/** The middle of the view is mostly clear, and a ring shades no pixel there. */
function makeRing(mesh: Mesh): void {
  const positions: number[] = [];
  const indices: number[] = [];
  for (let side = 0; side < SIDES; side++) {
    const angle = (2 * Math.PI * side) / SIDES;
    for (const rim of [0, 1]) positions.push(Math.cos(angle), Math.sin(angle), rim);
    const [here, next] = [2 * side, 2 * ((side + 1) % SIDES)];
    indices.push(here, here + 1, next + 1, here, next + 1, next);
  }
  const ring = new VertexData();
  ring.positions = positions;
  ring.indices = indices;
  ring.applyToMesh(mesh);
}

/** Lies over the player's eyes: it fades, closes in with motion, and glows toward danger. */
export class Veil {
  private readonly shade = [0, 0, SPREAD, 0];
  private readonly glow = [0, 0, 0, 0];
  private readonly clearing = [0, 0, 0, 0];
  private readonly mesh: Mesh;

  constructor(head: TransformNode) {
    const uniforms = { shade: this.shade, glow: this.glow, clearing: this.clearing };
    this.mesh = createCard('veil', head, fragmentSource, uniforms, vertexSource).mesh;
    makeRing(this.mesh);
    this.mesh.position.z = PANEL_METRES;
    this.mesh.scaling.setAll(SPREAD * PANEL_METRES);
  }

  draw(darkness: number, vignette: number, warnings: Hazards, seconds: number): void {
    const { shade, glow, clearing } = this;
    const share = easing(seconds, GLOW_HALF_LIFE_SECONDS);
    shade[0] = darkness;
    shade[1] = vignette;
    glow[0] = mix(glow[0], Number(warnings.behindLeft), share);
    glow[1] = mix(glow[1], Number(warnings.behindRight), share);
    glow[2] = mix(glow[2], Number(warnings.edge), share);
    this.mesh.isVisible = darkness + vignette + glow[0] + glow[1] + glow[2] > UNSEEN;
    for (let side = 0; side < 3; side++) {
      clearing[side] = glow[side] > UNSEEN ? OPENING.warnings / SPREAD : 1;
    }
    clearing[3] = darkness > 0 ? 0 : mix(OPENING.widest, OPENING.narrowest, vignette) / SPREAD;
  }
}
