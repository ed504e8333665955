import type { Clip } from './clip';
import { renderClips, type ClipName } from './recipes';

/** A stretch of the clip that is `length` samples long. */
export interface Slice {
  name: ClipName;
  length: number;
  offset: number;
  samples: Clip;
}

/** The page copies what it is sent; this much takes it far less than a frame. */
const SLICE_SAMPLES = 65536;

for (const [name, clip] of renderClips()) {
  for (let offset = 0; offset < clip.length; offset += SLICE_SAMPLES) {
    const samples = clip.slice(offset, offset + SLICE_SAMPLES);
    const slice: Slice = { name, length: clip.length, offset, samples };
    self.postMessage(slice, { transfer: [samples.buffer] });
  }
}
self.close();
