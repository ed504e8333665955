import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Batch } from './batches';
import { takeTurn } from './turns';

const addresses = new WeakMap<Uint8Array, string>();
let addressCount = 0;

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
      const texture = used.has(file) && (await decodeTexture(scene, file, bytes));
      if (texture) textures.set(file, texture);
    }),
  );
  return textures;
}

/** Babylon shares textures by address: the same bytes should, two files of one name must not. */
function addressOf(bytes: Uint8Array): string {
  const address = addresses.get(bytes) ?? `data:map-${addressCount++}`;
  addresses.set(bytes, address);
  return address;
}

/** Decodes off the main thread, which an image element would leave until its upload. */
export function decodePicture(
  bytes: Uint8Array<ArrayBuffer>,
  options?: ImageBitmapOptions,
): Promise<ImageBitmap | undefined> {
  return createImageBitmap(new Blob([bytes]), { premultiplyAlpha: 'none', ...options }).catch(
    () => undefined,
  );
}

/** Nothing, if the bytes are not a picture. */
export async function decodeTexture(
  scene: Scene,
  file: string,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<Texture | undefined> {
  // WebGL flips no bitmap as it uploads it.
  const buffer = await decodePicture(bytes, { imageOrientation: 'flipY' });
  if (!buffer) return undefined;
  await takeTurn();
  const texture = new Texture(addressOf(bytes), scene, { buffer, invertY: false });
  texture.name = file;
  return texture;
}
