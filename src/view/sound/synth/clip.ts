import { SAMPLE_RATE } from './sample-rate';

/** Mono samples. */
export type Clip = Float32Array<ArrayBuffer>;
export type Layer = [clip: Clip, gain: number, startSeconds?: number];

export function sampleCount(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function silence(seconds: number): Clip {
  return new Float32Array(sampleCount(seconds));
}

/** What overhangs the end wraps to the start, so that the result loops with no seam. */
export function mixLoop(seconds: number, layers: Layer[]): Clip {
  const mixed = silence(seconds);
  for (const [clip, gain, startSeconds = 0] of layers) {
    let at = sampleCount(startSeconds);
    for (let i = 0; i < clip.length; i++, at++) {
      if (at >= mixed.length) at -= mixed.length;
      mixed[at] += clip[i] * gain;
    }
  }
  return mixed;
}

export function mixDown(...layers: Layer[]): Clip {
  const ends = layers.map(([clip, , start = 0]) => sampleCount(start) + clip.length);
  return mixLoop(Math.max(...ends) / SAMPLE_RATE, layers);
}

/** Scales a clip, in place, to peak at 1. */
export function normalise(clip: Clip): Clip {
  let peak = 0;
  for (let i = 0; i < clip.length; i++) peak = Math.max(peak, Math.abs(clip[i]));
  for (let i = 0; i < clip.length; i++) clip[i] /= peak;
  return clip;
}

/** Overdrives in place. The added overtones let a small speaker suggest a thump it cannot play. */
export function saturate(clip: Clip, drive: number): Clip {
  normalise(clip);
  for (let i = 0; i < clip.length; i++) clip[i] = Math.tanh(clip[i] * drive);
  return clip;
}

/** Makes the loudness flutter, in place. */
export function flutter(clip: Clip, hz: number, depth: number): Clip {
  const step = (2 * Math.PI * hz) / SAMPLE_RATE;
  for (let i = 0; i < clip.length; i++) clip[i] *= 1 - (depth * (1 - Math.cos(i * step))) / 2;
  return clip;
}
