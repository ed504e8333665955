import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets, Rgb } from '../../control/formats/cars/model-data';
import { drawAsBackdrop } from '../shading/draw-pass';
import type { Lighting } from '../shading/lighting';
import { ShadedModel } from '../shading/shaded-model';
import rockFragmentSource from './rock.fragment.glsl';
import rockVertexSource from './rock.vertex.glsl';
import type { Scenery } from './scenery';
import { BOUNCE, STRATA_SPAN } from './scenery-layout';
import { addSkybox } from './skybox';

/** Those of rock.fragment.glsl that are the same under every sky. */
export const ROCK_UNIFORMS = {
  strataSpan: [STRATA_SPAN.LOWEST_Y, STRATA_SPAN.HIGHEST_Y, STRATA_SPAN.REPEAT_METRES, 0],
  bounce: [...BOUNCE, 0],
};

/** The real rock and the skybox behind it. All arenas share their shapes. */
export class Canyon {
  private constructor(
    private readonly rock: ShadedModel,
    private readonly sky: ShaderMaterial,
    private readonly uniforms: Record<'airGlow' | 'pillar', number[]>,
  ) {}

  static async load(scene: Scene, assets: Assets, lighting: Lighting): Promise<Canyon> {
    const uniforms = {
      ...ROCK_UNIFORMS,
      airGlow: [0, 0, 0, 0],
      pillar: [1, 0, 0, 0],
    };
    const addRock = async (): Promise<ShadedModel> =>
      ShadedModel.create(scene, lighting, await assets.model('world/canyon.obj'), {
        name: 'canyon rock',
        tag: (object) => (object === 'pillar' ? 1 : 0),
        deform: rockVertexSource,
        decorate: rockFragmentSource,
        uniforms,
        samplers: ['strata'],
      });
    const [rock, sky] = await Promise.all([addRock(), addSkybox(scene, assets, lighting)]);
    rock.mesh.freezeWorldMatrix();
    drawAsBackdrop(rock.mesh, 'rock');
    return new Canyon(rock, sky, uniforms);
  }

  dress(scenery: Scenery, airGlow: Rgb): void {
    this.sky.setTexture('cubeMap', scenery.cubeMap);
    scenery.onSharpened = (cubeMap) => this.sky.setTexture('cubeMap', cubeMap);
    this.rock.setSampler('strata', scenery.strata);
    this.uniforms.airGlow.splice(0, 3, ...airGlow);
  }

  showPillar(shown: boolean): void {
    this.uniforms.pillar[0] = shown ? 1 : 0;
  }
}
