import { noteHz, pitchHz, readPhrase } from '../music/notation';
import { clatter, GONG } from './arena-sounds';
import { flutter, mixDown, type Clip, type Layer } from './clip';
import { DRUMS, INSTRUMENTS, type Instrument } from './instruments';
import { withReverb } from './reverb';
import { burst, noise, ring, tone } from './sources';

const STING_EIGHTH_SECONDS = 0.11;
const MUTED_HORN = [0.5, 0.9, 1, 0.8, 0.45, 0.25, 0.12];

/** Phrases in the score's notation, played together. */
function play(instrument: Instrument, ...phrases: string[]): Clip {
  const notes = phrases.flatMap((phrase) => readPhrase(phrase).notes);
  const layers = notes.map(({ pitch, start, length }): Layer => {
    const clip = INSTRUMENTS[instrument](pitchHz(pitch), length * STING_EIGHTH_SECONDS);
    return [clip, 1 / Math.sqrt(phrases.length), start * STING_EIGHTH_SECONDS];
  });
  return mixDown(...layers);
}

/** Clapping over the roar of a crowd, with one spectator's whistle. */
function applause(seconds: number): Clip {
  const roar = { seconds, attack: 0.15, release: seconds * 0.75, resonance: 3 };
  const whistle = { seconds: 0.35, hz: 1500, toHz: 2700, glide: 0.08, attack: 0.05, release: 0.15 };
  return mixDown(
    [clatter(Math.round(seconds * 90), seconds, 1500), 1],
    [noise({ ...roar, hz: 650, toHz: 850 }), 0.3],
    [noise({ ...roar, hz: 1150, toHz: 1350 }), 0.2],
    [tone(whistle), 0.2, 0.25],
  );
}

function pop(hz: number, toHz: number): Clip {
  const bubble = tone({
    seconds: 0.1,
    hz,
    toHz,
    glide: 0.02,
    decay: 0.022,
    harmonics: [1, 0.3, 0.1],
  });
  return mixDown([bubble, 1], [burst(3000, 0.002), 0.25]);
}

function count(): Clip {
  const call = mixDown(
    [play('calliope', 'G5:2'), 0.7],
    [play('bells', 'G6'), 0.5],
    [DRUMS.block(), 1],
  );
  return withReverb(call, 0.5);
}

function go(): Clip {
  const chord = mixDown(
    [play('calliope', 'C6:5', 'G6:5'), 0.8],
    [play('brass', 'C4:5', 'G4:5', 'E5:5'), 0.8],
    [DRUMS.cymbal(), 1.5],
    [DRUMS.kick(), 1],
  );
  return withReverb(chord, 0.5);
}

/** The bell at the top of a test-your-strength tower. */
function knockout(): Clip {
  const [low, high] = [ring(noteHz('G6'), GONG), ring(noteHz('C7'), GONG)];
  return withReverb(mixDown([low, 0.8], [high, 1, 0.11], [applause(1.5), 0.7, 0.1]), 0.4);
}

/** Three strokes of a ringside bell. */
function bell(): Clip {
  const stroke = mixDown([ring(noteHz('D6'), GONG), 1], [burst(4000, 0.006), 0.6]);
  return withReverb(mixDown([stroke, 1], [stroke, 0.9, 0.2], [stroke, 1, 0.4]), 0.5);
}

function suddenDeath(): Clip {
  const stabs = play('brass', 'C4 - C4 - Eb4:7', 'G4 - G4 - A4:7', 'C5 - C5 - F#5:7');
  const blow = 4 * STING_EIGHTH_SECONDS;
  return withReverb(mixDown([stabs, 1], [DRUMS.kick(), 1, blow], [DRUMS.cymbal(), 1.5, blow]), 0.5);
}

/** The tune's hook, turned into a fanfare. */
function win(): Clip {
  const lastChord = 10 * STING_EIGHTH_SECONDS;
  const fanfare = mixDown(
    [play('calliope', 'G5 F#5 G5 E6:2 C6 D6:2 G5:2 C6:9'), 0.9],
    [play('brass', 'G4 F#4 G4 C5:2 G4 B4:2 F5:2 E5:9', '-:3 E4:2 E4 F4:2 D4:2 G4:9'), 0.9],
    [play('tuba', '-:3 C3:2 - G2:2 B2:2 C3:9'), 0.7],
    [play('bells', '-:10 C6 E6 G6 C7'), 0.5],
    [DRUMS.cymbal(), 1.6, lastChord],
    [DRUMS.kick(), 1, lastChord],
    [applause(2.4), 0.8, lastChord],
  );
  return withReverb(fanfare, 0.5);
}

/** A muted trombone sags by semitones. */
function lose(): Clip {
  const wah = { attack: 0.07, release: 0.1, harmonics: MUTED_HORN };
  const sighs = ['Bb3', 'A3', 'Ab3'].map((note, index): Layer => {
    const hz = noteHz(note);
    return [tone({ ...wah, seconds: 0.36, hz: hz * 0.94, toHz: hz, glide: 0.04 }), 1, index * 0.38];
  });
  const vibrato = { hz: 6, depth: 0.02 };
  const groan = tone({ ...wah, seconds: 1.1, hz: noteHz('G3'), release: 0.5, vibrato });
  return withReverb(mixDown(...sighs, [flutter(groan, vibrato.hz, 0.55), 1, 3 * 0.38]), 0.5);
}

/** A stadium's horn, and the crowd on its feet. */
function goal(): Clip {
  const horn = play('brass', 'C4:2 C4:8', 'G4:2 G4:8', 'C5:2 E5:8');
  const cheer = mixDown(
    [horn, 1],
    [DRUMS.kick(), 1],
    [DRUMS.cymbal(), 1.4],
    [applause(2.2), 1, 0.1],
  );
  return withReverb(cheer, 0.5);
}

/** A referee's, with the pea rattling in it. */
function whistle(): Clip {
  const blast = tone({
    seconds: 0.4,
    hz: 2500,
    toHz: 2750,
    glide: 0.03,
    attack: 0.015,
    release: 0.08,
  });
  return withReverb(flutter(blast, 38, 0.6), 0.4);
}

/** What the fair says to the player: the countdown, verdicts and the interface. */
export const SHOW_SOUNDS = {
  count,
  go,
  tick: (): Clip => mixDown([DRUMS.block(), 1], [play('xylophone', 'G6'), 0.5]),
  knockout,
  bell,
  goal,
  whistle,
  point: (): Clip => play('bells', 'E6:0.5 C7'),
  ringMove: (): Clip => withReverb(play('xylophone', 'C6:0.6 E6:0.6 G6:0.6 C7'), 0.5),
  suddenDeath,
  win,
  lose,
  tap: (): Clip => mixDown([pop(450, 1050), 1], [play('xylophone', 'G6'), 0.25, 0.02]),
  focus: (): Clip => pop(1100, 1500),
  back: (): Clip => pop(950, 480),
  star: (): Clip => withReverb(play('bells', 'C6:0.5 G6:0.5 C7', '-:1.5 E7'), 0.6),
  refuse: (): Clip => play('reed', 'Eb4:0.8 -:0.4 C4:1.5', 'A4:0.8 -:0.4 F#4:1.5'),
};
