import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { Engine } from '@babylonjs/core/Engines/engine.js';
import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { whilePending } from '../shading/pending';
import { takeTurn } from '../shading/turns';

/** Decodes a face, by its place in `SKY_FACES`. */
export type FaceDecoder = (face: number) => Promise<ImageBitmap>;

/** WebGL counts +x, -x, +y, -y, +z, -z. */
const GL_FACES = [0, 2, 4, 1, 3, 5];

/** Uploads one face at a time. Babylon's CubeTexture decodes and uploads all six in one task. */
export async function loadCubeMap(
  scene: Scene,
  name: string,
  decode: FaceDecoder,
): Promise<BaseTexture> {
  const engine = scene.getEngine() as Engine;
  const first = await decode(0);
  await takeTurn();
  const { TEXTUREFORMAT_RGBA, TEXTURETYPE_UNSIGNED_BYTE, TEXTURE_BILINEAR_SAMPLINGMODE } =
    Constants;
  const [hasMipMaps, isFlipped] = [false, false];
  const pixels = engine.createRawCubeTexture(
    null,
    first.width,
    TEXTUREFORMAT_RGBA,
    TEXTURETYPE_UNSIGNED_BYTE,
    hasMipMaps,
    isFlipped,
    TEXTURE_BILINEAR_SAMPLINGMODE,
    null,
  );
  // Babylon leaves a raw cube out of the list of those that it makes anew after a lost context.
  engine.getLoadedTexturesCache().push(pixels);
  const cubeMap = new BaseTexture(scene, pixels);
  cubeMap.name = name;

  async function fill(decoded?: ImageBitmap): Promise<void> {
    for (const [face, glFace] of GL_FACES.entries()) {
      const bitmap = (face === 0 && decoded) || (await decode(face));
      await takeTurn();
      // Babylon declares image elements alone, and hands either kind straight to WebGL.
      const image = bitmap as unknown as HTMLImageElement;
      if (cubeMap.getInternalTexture()) engine._uploadImageToTexture(pixels, image, glFace);
      bitmap.close();
    }
  }
  const refill = engine.onContextRestoredObservable.add(() => void whilePending(scene, fill()));
  cubeMap.onDisposeObservable.add(() => refill.remove());
  try {
    await fill(first);
  } catch (error) {
    cubeMap.dispose();
    throw error;
  }
  return cubeMap;
}
