import { sampleCount, type Clip } from './clip';

/** In samples. They share no factor, so their echoes never pile up into a ring. */
const ECHO_DELAYS = [1009, 1201, 1427, 1693, 1949, 2281];
const DIFFUSER_DELAYS = [347, 113];
const DIFFUSION = 0.6;
const DAMPING = 0.35;
/** How long the echoes take to fall by 60 dB. */
const TAIL_SECONDS = 1.1;
const AUDIBLE_TAIL_SECONDS = 0.7;

/** Adds one repeating echo of `dry` to `wet`, after hearing `leadIn` samples of dry's end. */
function addEcho(wet: Clip, dry: Clip, delay: number, leadIn: number): void {
  const line = new Float32Array(delay);
  const feedback = 0.001 ** (delay / sampleCount(TAIL_SECONDS));
  let dulled = 0;
  for (let i = -leadIn, slot = 0; i < dry.length; i++) {
    dulled = line[slot] * (1 - DAMPING) + dulled * DAMPING;
    line[slot] = dry[i < 0 ? i + dry.length : i] + dulled * feedback;
    if (i >= 0) wet[i] += dulled / ECHO_DELAYS.length;
    if (++slot === delay) slot = 0;
  }
}

function diffuse(wet: Clip, delay: number, leadIn: number): void {
  const line = new Float32Array(delay);
  for (let i = -leadIn, slot = 0; i < wet.length; i++) {
    const delayed = line[slot];
    line[slot] = wet[i < 0 ? i + wet.length : i] + delayed * DIFFUSION;
    if (i >= 0) wet[i] = delayed - line[slot] * DIFFUSION;
    if (++slot === delay) slot = 0;
  }
}

/** Schroeder's reverberator, in place. */
function reverberate(clip: Clip, amount: number, leadIn: number): Clip {
  const wet = new Float32Array(clip.length);
  for (const delay of ECHO_DELAYS) addEcho(wet, clip, delay, leadIn);
  for (const delay of DIFFUSER_DELAYS) diffuse(wet, delay, leadIn);
  for (let i = 0; i < clip.length; i++) clip[i] += wet[i] * amount;
  return clip;
}

/** A longer clip that dies away in the canyon. */
export function withReverb(clip: Clip, amount: number): Clip {
  const padded = new Float32Array(clip.length + sampleCount(AUDIBLE_TAIL_SECONDS));
  padded.set(clip);
  return reverberate(padded, amount, 0);
}

/** The loop's end rings on into its start. */
export function withLoopedReverb(loop: Clip, amount: number): Clip {
  return reverberate(loop, amount, sampleCount(TAIL_SECONDS));
}
