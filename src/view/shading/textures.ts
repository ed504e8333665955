import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Batch } from './batches';

/** Decodes the images that the batches use. One that cannot be read is left out. */
export async function loadTextures(
  scene: Scene,
  files: Record<string, Uint8Array<ArrayBuffer>>,
  batches: Batch[],
): Promise<Map<string, Texture>> {
  const used = new Set(batches.flatMap(({ maps }) => Object.values(maps).map((map) => map.file)));
  const textures = new Map<string, Texture>();
  await Promise.all(
    Object.entries(files).map(async ([file, bytes]) => {
      const texture = used.has(file) && (await decode(scene, file, bytes));
      if (texture) textures.set(file, texture);
    }),
  );
  return textures;
}

function decode(scene: Scene, file: string, buffer: Uint8Array): Promise<Texture | undefined> {
  return new Promise((resolve) => {
    // Babylon shares textures by address, and two models may both have a "body.png".
    const texture: Texture = new Texture(`data:map-${scene.getUniqueId()}`, scene, {
      buffer,
      onLoad: () => resolve(texture),
      onError: () => {
        texture.dispose();
        resolve(undefined);
      },
    });
    texture.name = file;
  });
}
