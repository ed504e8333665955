import { EIGHTHS_PER_BAR } from './metre';

/** Times are in eighths, and pitches are MIDI numbers: 60 is middle C. */
export interface Note {
  start: number;
  length: number;
  pitch: number;
}

/** Root, third, fifth and any seventh, each in semitones above C, from 0 to 11. */
export type Chord = number[];

export const OCTAVE = 12;

const LETTERS = 'C D EF G A B';
const ACCIDENTALS: Record<string, number> = { '': 0, '#': 1, b: -1 };
const CHORD_SHAPES: Record<string, number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '7': [0, 4, 7, 10],
  dim: [0, 3, 6, 9],
};

function splitName(name: string, pattern: RegExp): { semitones: number; suffix: string } {
  const match = pattern.exec(name);
  if (!match) throw new Error(`"${name}" is not in the score's notation.`);
  const [, letter, accidental, suffix] = match;
  return { semitones: LETTERS.indexOf(letter) + ACCIDENTALS[accidental], suffix };
}

function pitchOf(name: string): number {
  const { semitones, suffix } = splitName(name, /^([A-G])([#b]?)(\d)$/);
  return semitones + OCTAVE * (Number(suffix) + 1);
}

export function pitchHz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / OCTAVE);
}

export function noteHz(name: string): number {
  return pitchHz(pitchOf(name));
}

/** Reads text such as "G5 F#5:2 -": a G, an F sharp of two eighths, and an eighth's rest. */
export function readPhrase(text: string): { notes: Note[]; length: number } {
  const notes: Note[] = [];
  let start = 0;
  for (const word of text.split(' ')) {
    const [name, eighths = '1'] = word.split(':');
    const length = Number(eighths);
    if (name !== '-') notes.push({ start, length, pitch: pitchOf(name) });
    start += length;
  }
  return { notes, length: start };
}

/** Of the chords that share a bar equally, as in "C G7", the one that sounds at an eighth. */
export function chordAt(chords: string, eighth: number): Chord {
  const names = chords.split(' ');
  const name = names[Math.floor((eighth * names.length) / EIGHTHS_PER_BAR)];
  const { semitones, suffix } = splitName(name, /^([A-G])([#b]?)(m|7|dim|)$/);
  return CHORD_SHAPES[suffix].map((interval) => (semitones + interval) % OCTAVE);
}

/** A chord's tone, placed in the octave that begins at `lowest`. */
export function placeFrom(lowest: number, tone: number): number {
  return lowest + ((((tone - lowest) % OCTAVE) + OCTAVE) % OCTAVE);
}
