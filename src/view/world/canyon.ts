import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets } from '../../control/model-data';
import { GOLDEN_HOUR } from '../shading/light';
import { Lighting } from '../shading/lighting';
import { ShadedModel } from '../shading/shaded-model';
import gradeSource from './grade.glsl';
import type { Grade } from './moods';
import pillarSource from './pillar.glsl';
import { addSkybox } from './skybox';

/**
 * The real rock and the skybox behind it. In every arena the rock keeps the light that the cube map
 * was baked in, and one grade recolours both, so they always match.
 */
export class Canyon {
  private readonly grade = new Array<number>(12).fill(0);
  private readonly pillar = [1, 0, 0, 0];

  static async load(scene: Scene, assets: Assets): Promise<Canyon> {
    const canyon = new Canyon();
    const lighting = new Lighting(GOLDEN_HOUR);
    const addRock = async (): Promise<void> => {
      const rock = await ShadedModel.create(
        scene,
        lighting,
        await assets.model('world/canyon.obj'),
        {
          name: 'canyon rock',
          tag: (object) => (object === 'pillar' ? 1 : 0),
          deform: pillarSource,
          finish: gradeSource,
          uniforms: { grade: canyon.grade, pillar: canyon.pillar },
        },
      );
      rock.mesh.freezeWorldMatrix();
    };
    await Promise.all([addRock(), addSkybox(scene, assets, lighting, canyon.grade)]);
    return canyon;
  }

  setGrade({ ramp, keptHue }: Grade): void {
    const rows = ramp.flatMap((hex) => [...Color3.FromHexString(hex).asArray(), keptHue]);
    this.grade.splice(0, rows.length, ...rows);
  }

  showPillar(shown: boolean): void {
    this.pillar[0] = shown ? 1 : 0;
  }
}
