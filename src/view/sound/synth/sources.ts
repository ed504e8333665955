import { mixDown, silence, type Clip, type Layer } from './clip';
import { SAMPLE_RATE } from './sample-rate';

/** All in seconds. */
interface Envelope {
  seconds: number;
  attack?: number;
  /** The time to fall to a third; without it the sound holds. */
  decay?: number;
  release?: number;
}

interface Sweep extends Envelope {
  hz: number;
  toHz?: number;
  /** The seconds to get two thirds of the way to `toHz`. */
  glide?: number;
}

interface Tone extends Sweep {
  /** The strength of each, from the fundamental up. */
  harmonics?: number[];
  /** `depth` is a share of the frequency. */
  vibrato?: { hz: number; depth: number };
}

interface Noise extends Sweep {
  /** Below 1 it is a hiss; at 10, nearly a whistle. */
  resonance?: number;
}

/** One way in which a struck thing rings. */
export type Overtone = [ratio: number, gain: number, decaySeconds: number];

const TURN = 2 * Math.PI;
const TABLE_SIZE = 512;
const HIGHEST_HZ = 0.45 * SAMPLE_RATE;
/** After this many decay times a sound is 43 dB down, and can be let go. */
const DECAYS_TO_SILENCE = 5;

/** Numbers from 0 to 1, the same each run, so that what is measured is what players get. */
export function seededRandom(seed: number): () => number {
  let state = Math.round(seed);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2 ** 32 + 0.5;
  };
}

function keptPerSample(seconds: number): number {
  return Math.exp(-1 / (seconds * SAMPLE_RATE));
}

function shape(clip: Clip, { attack = 0.001, decay = Infinity, release = 0.01 }: Envelope): Clip {
  const rise = 1 / (attack * SAMPLE_RATE);
  const fall = 1 / (release * SAMPLE_RATE);
  const kept = keptPerSample(decay);
  for (let i = 0, level = 1; i < clip.length; i++, level *= kept) {
    clip[i] *= level * Math.min(1, (i + 1) * rise, (clip.length - i) * fall);
  }
  return clip;
}

/** One cycle, as loud as a sine, without the harmonics that would alias. */
function waveTable(harmonics: number[], hz: number): Float32Array {
  const table = new Float32Array(TABLE_SIZE + 1);
  const scale = 1 / Math.hypot(...harmonics);
  harmonics.slice(0, Math.floor(HIGHEST_HZ / hz)).forEach((gain, index) => {
    // Schroeder's phases spread the energy through the cycle, which leaves more headroom.
    const phase = (Math.PI * index * index) / harmonics.length;
    const step = (TURN * (index + 1)) / TABLE_SIZE;
    for (let i = 0; i <= TABLE_SIZE; i++) table[i] += scale * gain * Math.sin(i * step + phase);
  });
  return table;
}

export function tone(spec: Tone): Clip {
  const { seconds, hz, toHz = hz, glide = seconds / 2, harmonics = [1], vibrato } = spec;
  const clip = silence(seconds);
  const table = waveTable(harmonics, Math.max(hz, toHz));
  const kept = keptPerSample(glide);
  const swayStep = (TURN * (vibrato?.hz ?? 0)) / SAMPLE_RATE;
  let [sway, swaySpeed] = [0, vibrato?.depth ?? 0];
  let [position, offsetHz] = [0, hz - toHz];
  for (let i = 0; i < clip.length; i++) {
    const index = Math.floor(position);
    clip[i] = table[index] + (table[index + 1] - table[index]) * (position - index);
    position += ((toHz + offsetHz) * (1 + sway) * TABLE_SIZE) / SAMPLE_RATE;
    if (position >= TABLE_SIZE) position -= TABLE_SIZE;
    offsetHz *= kept;
    sway += swaySpeed * swayStep;
    swaySpeed -= sway * swayStep;
  }
  return shape(clip, spec);
}

/** A band of noise, about as loud as a tone whatever its width. */
export function noise(spec: Noise): Clip {
  const { seconds, hz, toHz = hz, glide = seconds / 2, resonance = 1 } = spec;
  const clip = silence(seconds);
  const random = seededRandom(hz * 7919 + clip.length);
  const kept = keptPerSample(glide);
  const target = Math.tan((Math.PI * toHz) / SAMPLE_RATE);
  let offset = Math.tan((Math.PI * hz) / SAMPLE_RATE) - target;
  let [bandState, lowState] = [0, 0];
  // A trapezoidal state-variable filter, which stays stable however fast it is swept.
  for (let i = 0; i < clip.length; i++, offset *= kept) {
    const slope = target + offset;
    const input = random() * 2 - 1;
    const band = (bandState + slope * (input - lowState)) / (1 + slope * (slope + 1 / resonance));
    bandState = 2 * band - bandState;
    lowState += 2 * slope * band;
    clip[i] = band / Math.sqrt(slope * resonance);
  }
  return shape(clip, spec);
}

/** A puff of noise that dies away. */
export function burst(hz: number, decay: number, resonance = 1): Clip {
  return noise({ seconds: decay * DECAYS_TO_SILENCE, hz, decay, resonance, release: decay });
}

/** A bar, bell or plate, struck once. */
export function ring(hz: number, overtones: Overtone[]): Clip {
  const layers = overtones.map(([ratio, gain, decay]): Layer => {
    const seconds = decay * DECAYS_TO_SILENCE;
    return [tone({ seconds, hz: hz * ratio, decay, release: decay }), gain];
  });
  return mixDown(...layers);
}
