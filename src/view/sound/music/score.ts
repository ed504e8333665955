import type { Drum, Instrument } from '../synth/instruments';

/** A bar's chords and its melody, as notation.ts reads them. */
export type Bar = [chords: string, melody: string];

export interface Section {
  lead: Instrument;
  /** Shadows the melody an octave up, or a chord tone below it. */
  partner?: { instrument: Instrument; plays: 'octave' | 'harmony' };
  /** What the brass adds during a match. */
  brass: 'melody' | 'stabs' | 'long-notes';
  bars: Bar[];
}

const HOOK: Bar[] = [
  ['C', 'G5 F#5 G5 E6:2 C6 G5:2'],
  ['F C', 'A5 G#5 A5 C6 G5:2 -:2'],
  ['G7', 'F5 E5 F5 D6:2 B5 G5:2'],
  ['G7 C', 'A5 G5 F5 D#5 E5:2 -:2'],
  ['C C7', 'G5 F#5 G5 E6:2 C6 Bb5:2'],
];

/** "The Rim Runner's Galop", laid out like a circus march. */
export const SCORE: Section[] = [
  // The tune, left hanging on the dominant.
  {
    lead: 'calliope',
    brass: 'stabs',
    bars: [
      ...HOOK,
      ['F', 'A5 G#5 A5 C6 F6:3 E6'],
      ['D7', 'D6 C6 A5 F#5 D5 F#5 A5 C6'],
      ['G7', 'B5:2 G5 - D5 E5 F5 F#5'],
    ],
  },
  // The tune again, with bells, brought home.
  {
    lead: 'calliope',
    partner: { instrument: 'bells', plays: 'octave' },
    brass: 'melody',
    bars: [
      ...HOOK,
      ['F F#dim', 'A5 G#5 A5 C6 Eb6:2 C6 D6'],
      ['C G7', 'E6 C6 G5 E6 D6 B5 G5 D6'],
      ['C', 'C6:2 G5:2 C6:2 -:2'],
    ],
  },
  // A sly strain in A minor.
  {
    lead: 'reed',
    partner: { instrument: 'xylophone', plays: 'octave' },
    brass: 'stabs',
    bars: [
      ['Am', 'A4 - A4 B4 C5 B4 A4 E4'],
      ['E7', 'G#4:2 B4:2 E5:3 -'],
      ['E7', 'B4 - B4 C5 D5 C5 B4 G#4'],
      ['Am', 'A4:2 C5:2 E5:3 -'],
      ['Dm', 'F4 A4 D5 F5:2 E5 D5:2'],
      ['Am', 'E4 A4 C5 E5:2 D5 C5:2'],
      ['B7 E7', 'B4 A4 F#4 D#4 E4 G#4 B4 D5'],
      ['Am C7', 'C5:2 A4 - C5 E5 G5 Bb5'],
    ],
  },
  // The trio: broad, in F, in two parts.
  {
    lead: 'calliope',
    partner: { instrument: 'reed', plays: 'harmony' },
    brass: 'long-notes',
    bars: [
      ['F', 'A5:3 G#5 A5:2 C6:2'],
      ['F', 'F6:4 C6:4'],
      ['Bb', 'D6:3 C#6 D6:2 F6:2'],
      ['F', 'C6:6 -:2'],
      ['C7', 'Bb5:3 A5 Bb5:2 E6:2'],
      ['F D7', 'F6:2 C6:2 A5:2 D6:2'],
      ['Gm C7', 'D6:2 Bb5:2 G5:2 E6:2'],
      ['F', 'F6:4 C6 A5 F5 -'],
    ],
  },
  // The break tumbles round the circle of fifths, and runs up into the tune.
  {
    lead: 'calliope',
    partner: { instrument: 'xylophone', plays: 'harmony' },
    brass: 'melody',
    bars: [
      ['E7', 'E6 D#6 D6 C6 B5 - E5 -'],
      ['A7', 'C#6 - C#6 - A5:2 -:2'],
      ['D7', 'D6 C#6 C6 B5 A5 - D5 -'],
      ['G7', 'B5 - B5 - G5:2 -:2'],
      ['Ab', 'Ab5 G5 Ab5 Eb6:2 C6 Ab5:2'],
      ['D7', 'A5 G#5 A5 F#6:2 D6 C6:2'],
      ['G7', 'G6 - F6 - D6 - B5 -'],
      ['G7', 'G5 -:3 D5 E5 F5 F#5'],
    ],
  },
];

/** A bar of sixteenths for each drum: X is a full stroke, x a light one. */
export type DrumBar = Partial<Record<Drum, string>>;

const STRIDE: DrumBar = {
  kick: 'X...X...X...X...',
  snare: '....X.......X...',
  hat: '..X...X...X...Xx',
};
const SKIP: DrumBar = { ...STRIDE, snare: '....X..x..x.X.xx', block: '..........x...X.' };
const FILL: DrumBar = {
  kick: 'X...X...X.....X.',
  snare: '....X...XxxxXxXX',
  hat: '..X...X.........',
};
const CRASH = 'X...............';

/** As long as a section, so that it repeats under each. */
export const BEAT = [
  { ...STRIDE, cymbal: CRASH },
  STRIDE,
  STRIDE,
  SKIP,
  STRIDE,
  STRIDE,
  STRIDE,
  FILL,
];

const CHASE: DrumBar = {
  snare: 'x.xx..xxx.xx..xx',
  tambourine: 'XxXxXxXxXxXxXxXx',
  block: 'X..X..X...X..X..',
};

/** Joins the beat at match point. */
export const GALLOP = [
  { ...CHASE, cymbal: CRASH },
  { ...CHASE, snare: 'x.xx..xxxxxxXxXX' },
];
