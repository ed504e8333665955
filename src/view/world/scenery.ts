import { CubeTexture } from '@babylonjs/core/Materials/Textures/cubeTexture.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets } from '../../control/formats/cars/model-data';
import type { ArenaId } from '../../model/setup';
import { decodeTexture } from '../shading/textures';
import { SKY_FACES, skyFacePath, strataPath } from './scenery-layout';

/** The pictures that give the canyon one arena's season and hour. */
export class Scenery {
  private constructor(
    readonly cubeMap: CubeTexture,
    readonly strata: Texture,
  ) {}

  static async load(scene: Scene, assets: Assets, arena: ArenaId): Promise<Scenery> {
    const paths = [strataPath(arena), ...SKY_FACES.map((face) => skyFacePath(arena, face))];
    const [strataBytes, ...faces] = await Promise.all(paths.map((path) => assets.bytes(path)));
    const [cubeMap, strata] = await Promise.all([
      decodeCubeMap(scene, `${arena} sky`, faces),
      decodeTexture(scene, strataPath(arena), strataBytes),
    ]);
    if (cubeMap && strata) return new Scenery(cubeMap, strata);
    cubeMap?.dispose();
    strata?.dispose();
    const culprit = strata ? `One of the sky faces in world/${arena}` : strataPath(arena);
    throw new Error(`${culprit} is not a picture that this browser can read.`);
  }

  dispose(): void {
    this.cubeMap.dispose();
    this.strata.dispose();
  }
}

/** Nothing, if a face is not a picture. */
function decodeCubeMap(
  scene: Scene,
  name: string,
  faces: Uint8Array<ArrayBuffer>[],
): Promise<CubeTexture | undefined> {
  const files = faces.map((bytes) => URL.createObjectURL(new Blob([bytes])));
  return new Promise((resolve) => {
    // Babylon shares textures by their first argument, so that must be this one's own.
    const cubeMap: CubeTexture = new CubeTexture(files[0], scene, {
      files,
      noMipmap: true,
      onLoad: () => resolve(cubeMap),
      onError: () => {
        cubeMap.dispose();
        resolve(undefined);
      },
    });
    cubeMap.name = name;
    // The addresses live as long as it does, since Babylon reads them again after a lost context.
    cubeMap.onDisposeObservable.add(() => files.forEach((file) => URL.revokeObjectURL(file)));
  });
}
