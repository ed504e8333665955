import { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { ModelData } from '../../control/formats/cars/model-data';
import type { Batch } from './batches';
import { whilePending } from './pending';
import { takeTurn } from './turns';

const decodings = new WeakMap<Uint8Array, Promise<ImageBitmap | undefined>>();
const addresses = new WeakMap<Uint8Array, string>();
let addressCount = 0;

/** Decodes the images that the batches use. One that cannot be read is left out. */
export async function loadTextures(
  scene: Scene,
  { textures: files, sharperTextures }: ModelData,
  batches: Batch[],
): Promise<Map<string, Texture>> {
  const used = new Set(batches.flatMap(({ maps }) => Object.values(maps).map((map) => map.file)));
  const textures = new Map<string, Texture>();
  await Promise.all(
    Object.entries(files).map(async ([file, bytes]) => {
      const texture = used.has(file) && (await decodeTexture(scene, file, bytes));
      if (!texture) return;
      textures.set(file, texture);
      const sharper = sharperTextures?.[file];
      if (sharper) void whilePending(scene, sharpen(texture, sharper));
    }),
  );
  return textures;
}

async function sharpen(
  texture: Texture,
  arrival: Promise<Uint8Array<ArrayBuffer> | undefined>,
): Promise<void> {
  const bytes = await arrival;
  const buffer = bytes && (await decodeUpright(bytes));
  await takeTurn();
  // A texture that has been freed meanwhile has no pixels.
  if (buffer && texture.getInternalTexture()) texture.updateURL(addressOf(bytes), buffer);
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

/** Once for all the models that share it. WebGL flips no bitmap as it uploads it. */
function decodeUpright(bytes: Uint8Array<ArrayBuffer>): Promise<ImageBitmap | undefined> {
  const decoding = decodings.get(bytes) ?? decodePicture(bytes, { imageOrientation: 'flipY' });
  decodings.set(bytes, decoding);
  return decoding;
}

/** Nothing, if the bytes are not a picture. */
export async function decodeTexture(
  scene: Scene,
  file: string,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<Texture | undefined> {
  const buffer = await decodeUpright(bytes);
  if (!buffer) return undefined;
  await takeTurn();
  const texture = new Texture(addressOf(bytes), scene, { buffer, invertY: false });
  texture.name = file;
  return texture;
}
