import { flutter, mixDown, saturate, type Clip } from './clip';
import { burst, noise, ring, tone, type Overtone } from './sources';

const FLUE_PIPE = [1, 0.42, 0.4, 0.14, 0.13, 0.05, 0.04];
const REED_PIPE = [1, 0.7, 0.9, 0.5, 0.6, 0.3, 0.35, 0.2, 0.18, 0.1, 0.09, 0.05, 0.04];
const MELLOW_HORN = [1, 0.8, 0.5, 0.25, 0.1];
const BLARING_HORN = [0.3, 0.6, 0.9, 1, 0.9, 0.7, 0.55, 0.4, 0.3, 0.22, 0.15, 0.1, 0.06];
const TUBA = [0.8, 1, 0.8, 0.65, 0.5, 0.38, 0.27, 0.18, 0.12, 0.07];
const TREMULANT = { hz: 6.3, depth: 0.006 };

// prettier-ignore
const STEEL_BAR: Overtone[] = [[1, 1, 0.2], [2.76, 0.3, 0.07], [5.4, 0.12, 0.03]];
// prettier-ignore
const WOODEN_BAR: Overtone[] = [[1, 1.3, 0.07], [3, 0.6, 0.03], [6.1, 0.25, 0.012]];
// prettier-ignore
const CYMBAL: Overtone[] = [[1, 1, 0.3], [1.34, 0.8, 0.25], [1.79, 0.9, 0.22], [2.41, 0.6, 0.2]];

/** Two ranks of steam whistles, a little out of tune with each other, over a softer octave. */
function calliope(hz: number, seconds: number): Clip {
  const pipe = { seconds, attack: 0.012, release: 0.035, glide: 0.012, harmonics: FLUE_PIPE };
  return mixDown(
    [tone({ ...pipe, hz: hz * 0.97, toHz: hz, vibrato: TREMULANT }), 0.8],
    [tone({ ...pipe, hz: hz * 1.005 }), 0.3],
    [tone({ ...pipe, hz: hz / 2, vibrato: TREMULANT }), 0.33],
    [noise({ seconds, hz: hz * 2, resonance: 6, attack: 0.01, release: 0.035 }), 0.06],
    [burst(hz * 3, 0.014, 3), 0.3],
  );
}

function reed(hz: number, seconds: number): Clip {
  const pipe = { seconds, attack: 0.008, decay: 1.2, release: 0.04, harmonics: REED_PIPE };
  return mixDown(
    [tone({ ...pipe, hz: hz * 0.998 }), 0.85],
    [tone({ ...pipe, hz: hz * 1.004 }), 0.45],
  );
}

/** The lips scoop up to the note, and the blare arrives late and leaves early. */
function brass(hz: number, seconds: number): Clip {
  const lips = { seconds, hz: hz * 0.96, toHz: hz, glide: 0.015, release: 0.04 };
  const vibrato = { hz: 5.4, depth: 0.004 };
  return mixDown(
    [tone({ ...lips, vibrato, harmonics: MELLOW_HORN, attack: 0.012 }), 0.5],
    [tone({ ...lips, vibrato, harmonics: BLARING_HORN, attack: 0.03, decay: 0.6 }), 0.75],
  );
}

function tuba(hz: number, seconds: number): Clip {
  const lips = { seconds, hz: hz * 0.94, toHz: hz, glide: 0.012, attack: 0.01, release: 0.06 };
  return mixDown([tone({ ...lips, harmonics: TUBA, decay: 0.3 }), 1.4]);
}

function pluck(hz: number, seconds: number): Clip {
  return mixDown(
    [tone({ seconds, hz, harmonics: MELLOW_HORN, attack: 0.003, decay: 0.12 }), 0.9],
    [tone({ seconds, hz, harmonics: REED_PIPE, attack: 0.002, decay: 0.04 }), 0.7],
  );
}

/** Each makes one note. Those that are struck ring for as long as they please. */
export const INSTRUMENTS = {
  calliope,
  reed,
  brass,
  tuba,
  pluck,
  bells: (hz: number): Clip => ring(hz, STEEL_BAR),
  xylophone: (hz: number): Clip => mixDown([ring(hz, WOODEN_BAR), 1], [burst(2500, 0.003), 0.4]),
} satisfies Record<string, (hz: number, seconds: number) => Clip>;

export const DRUMS = {
  kick(): Clip {
    const skin = tone({ seconds: 0.18, hz: 260, toHz: 58, glide: 0.018, decay: 0.05 });
    return saturate(mixDown([skin, 1], [burst(1800, 0.005), 0.3]), 2);
  },
  snare(): Clip {
    const skin = tone({ seconds: 0.12, hz: 330, toHz: 200, glide: 0.012, decay: 0.03 });
    return saturate(mixDown([skin, 0.8], [burst(1500, 0.025), 0.5], [burst(4500, 0.05), 0.5]), 2);
  },
  hat: (): Clip => mixDown([burst(8000, 0.025, 2), 0.25]),
  block: (): Clip => mixDown([ring(1180, [[1, 0.5, 0.016]]), 1], [burst(2400, 0.005, 4), 0.3]),
  tambourine: (): Clip => mixDown([burst(6200, 0.03, 9), 0.2], [burst(8900, 0.035, 9), 0.18]),
  cymbal: (): Clip =>
    mixDown(
      [flutter(burst(6000, 0.3, 0.9), 9, 0.2), 0.3],
      [burst(3100, 0.12, 2), 0.2],
      [ring(3170, CYMBAL), 0.025],
    ),
};

export type Instrument = keyof typeof INSTRUMENTS;
export type Drum = keyof typeof DRUMS;
