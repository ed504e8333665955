import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets } from '../../control/formats/cars/model-data';
import type { SkyId } from '../../model/layout/theme';
import { whilePending } from '../shading/pending';
import { decodePicture, decodeTexture } from '../shading/textures';
import { loadCubeMap } from './cube-map';
import { SKY_FACES, skyFacePath, SMALL_SKY_SIZE, smallSkyPath, strataPath } from './scenery-layout';

/** The pictures that give the canyon one season and hour. Its sky starts small. */
export class Scenery {
  /** Hears of the full-size sky, just before the small one is freed. */
  onSharpened?: (cubeMap: BaseTexture) => void;
  private sharpening: Promise<void> | undefined;
  private isDisposed = false;

  private constructor(
    public cubeMap: BaseTexture,
    readonly strata: Texture,
    private readonly loadFullSky: () => Promise<BaseTexture>,
  ) {}

  static async load(scene: Scene, assets: Assets, sky: SkyId): Promise<Scenery> {
    const [strataBytes, skyBytes] = await Promise.all(
      [strataPath(sky), smallSkyPath(sky)].map((path) => assets.bytes(path)),
    );
    const strip = (await decodePicture(skyBytes)) ?? refuse(smallSkyPath(sky));
    const strata =
      (await decodeTexture(scene, strataPath(sky), strataBytes)) ?? refuse(strataPath(sky));
    const cubeMap = await loadCubeMap(scene, `${sky} small sky`, (face) =>
      createImageBitmap(strip, 0, face * SMALL_SKY_SIZE, SMALL_SKY_SIZE, SMALL_SKY_SIZE),
    );
    return new Scenery(cubeMap, strata, () => whilePending(scene, loadFullSky(scene, assets, sky)));
  }

  /** Never rejects: after a failure the small sky stays, and the next call tries again. */
  sharpen(): Promise<void> {
    return (this.sharpening ??= this.loadFullSky().then(
      (cubeMap) => this.swapIn(cubeMap),
      () => (this.sharpening = undefined),
    ));
  }

  dispose(): void {
    this.isDisposed = true;
    this.cubeMap.dispose();
    this.strata.dispose();
  }

  private swapIn(cubeMap: BaseTexture): void {
    if (this.isDisposed) return cubeMap.dispose();
    this.onSharpened?.(cubeMap);
    this.cubeMap.dispose();
    this.cubeMap = cubeMap;
  }
}

async function loadFullSky(scene: Scene, assets: Assets, sky: SkyId): Promise<BaseTexture> {
  const paths = SKY_FACES.map((face) => skyFacePath(sky, face));
  const faces = await Promise.all(paths.map((path) => assets.bytes(path)));
  return loadCubeMap(
    scene,
    `${sky} sky`,
    async (face) => (await decodePicture(faces[face])) ?? refuse(paths[face]),
  );
}

function refuse(path: string): never {
  throw new Error(`${path} is not a picture that this browser can read.`);
}
