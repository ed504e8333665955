import { BAND_PART, BAR_COUNT, ORGAN_PART, type PlayedNote } from '../music/arrangement';
import { BAR_SECONDS, EIGHTH_SECONDS } from '../music/metre';
import { pitchHz } from '../music/notation';
import { BEAT, GALLOP, type DrumBar } from '../music/score';
import { mixLoop, type Clip, type Layer } from './clip';
import { DRUMS, INSTRUMENTS, type Drum } from './instruments';
import { withLoopedReverb } from './reverb';

/** Leaves room for a whole band to sound at once. */
const NOTE_GAIN = 0.16;
const DRUM_GAIN = 0.4;
/** A pipe stops this long before the next one speaks, which keeps the tune crisp. */
const BREATH_SECONDS = 0.025;
const STROKE_GAINS: Record<string, number> = { X: 1, x: 0.45 };

function renderPart(part: PlayedNote[]): Clip {
  const made = new Map<string, Clip>();
  const layers = part.map(({ instrument, pitch, start, length, gain }): Layer => {
    const key = `${instrument} ${pitch} ${length}`;
    const seconds = length * EIGHTH_SECONDS - BREATH_SECONDS;
    const clip = made.get(key) ?? INSTRUMENTS[instrument](pitchHz(pitch), seconds);
    made.set(key, clip);
    return [clip, gain * NOTE_GAIN, start * EIGHTH_SECONDS];
  });
  return withLoopedReverb(mixLoop(BAR_COUNT * BAR_SECONDS, layers), 0.45);
}

function renderDrums(bars: DrumBar[]): Clip {
  const layers: Layer[] = [];
  for (const drum of Object.keys(DRUMS) as Drum[]) {
    const clip = DRUMS[drum]();
    bars.forEach(({ [drum]: strokes = '' }, bar) => {
      [...strokes].forEach((stroke, step) => {
        const start = (bar + step / strokes.length) * BAR_SECONDS;
        if (stroke in STROKE_GAINS) layers.push([clip, STROKE_GAINS[stroke] * DRUM_GAIN, start]);
      });
    });
  }
  return withLoopedReverb(mixLoop(bars.length * BAR_SECONDS, layers), 0.25);
}

/** Loops that play together. The short ones divide the long ones, so they never drift apart. */
export const STEMS = {
  organ: (): Clip => renderPart(ORGAN_PART),
  band: (): Clip => renderPart(BAND_PART),
  beat: (): Clip => renderDrums(BEAT),
  gallop: (): Clip => renderDrums(GALLOP),
};

export type Stem = keyof typeof STEMS;
