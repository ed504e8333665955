import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import formulaSource from './blinn-phong.glsl';
import { LeanMaterial } from './lean-material';
import type { Lighting } from './lighting';
import lightingSource from './lighting.glsl';

const DERIVATIVES = '#extension GL_OES_standard_derivatives : enable';
const PRELUDE = ['precision highp float;', lightingSource, formulaSource].join('\n');

export interface ShaderSources {
  name: string;
  /** Both stages may call all of lighting.glsl and blinn-phong.glsl. */
  vertex: string;
  fragment: string;
  attributes: string[];
  /** vec4 (or vec4 array) uniforms. Write into the arrays at any time. */
  uniforms?: Record<string, number[]>;
  samplers?: string[];
  defines?: string[];
  blended?: boolean;
}

/** A frozen material that follows `lighting`, and gets `world` and each eye's view. */
export function createLitMaterial(
  scene: Scene,
  lighting: Lighting,
  sources: ShaderSources,
): ShaderMaterial {
  const code = {
    vertexSource: [PRELUDE, sources.vertex].join('\n'),
    fragmentSource: [DERIVATIVES, PRELUDE, sources.fragment].join('\n'),
  };
  const material = new LeanMaterial(sources.name, scene, code, {
    attributes: sources.attributes,
    uniforms: ['world', 'viewProjection', 'cameraPosition'],
    samplers: [...(sources.samplers ?? [])],
    defines: sources.defines ?? [],
    needAlphaBlending: sources.blended ?? false,
  });
  material.setArray4('lighting', lighting.uniform);
  for (const [name, values] of Object.entries(sources.uniforms ?? {})) {
    material.setArray4(name, values);
  }
  material.freeze();
  return material;
}
