import type { ClipName } from './synth/recipes';
import { SAMPLE_RATE } from './synth/sample-rate';
import type { Slice } from './synth/synth.worker';

/** The clips that are ready so far. */
export type ClipBank = Partial<Record<ClipName, AudioBuffer>>;

/** Synthesises every clip in a worker, adding each to the bank once it is whole. */
export function fillBank(bank: ClipBank, onFailure: () => void): void {
  const worker = new Worker(
    /* webpackChunkName: "synth" */ new URL('./synth/synth.worker.ts', import.meta.url),
  );
  let buffer: AudioBuffer;
  worker.onerror = onFailure;
  worker.onmessage = ({ data: { name, length, offset, samples } }: MessageEvent<Slice>): void => {
    if (offset === 0) buffer = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0, offset);
    if (offset + samples.length === length) bank[name] = buffer;
  };
}
