import type { Instrument } from '../synth/instruments';
import { EIGHTHS_PER_BAR } from './metre';
import { chordAt, OCTAVE, placeFrom, readPhrase, type Note } from './notation';
import { SCORE, type Bar, type Section } from './score';

export interface PlayedNote extends Note {
  instrument: Instrument;
  gain: number;
}

const LOWEST = { tuba: 41, bounce: 50, chords: 57, trombone: 53, stabs: 60 };
const MINOR_THIRD = 3;
const BEATS = [0, 2, 4, 6];
const OFFBEATS = [1, 3, 5, 7];
const HALVES = [0, 4];

function play(instrument: Instrument, gain: number, notes: Note[]): PlayedNote[] {
  return notes.map((note) => ({ ...note, instrument, gain }));
}

function transpose(notes: Note[], semitones: number): Note[] {
  return notes.map((note) => ({ ...note, pitch: note.pitch + semitones }));
}

/** For each note, the nearest chord tone that lies at least a third below it. */
function harmonise(notes: Note[], chords: string): Note[] {
  return notes.map((note) => {
    const lowest = note.pitch - MINOR_THIRD - OCTAVE + 1;
    const choices = chordAt(chords, note.start).map((tone) => placeFrom(lowest, tone));
    return { ...note, pitch: Math.max(...choices) };
  });
}

function strum(chords: string, starts: number[], lowest: number): Note[] {
  return starts.flatMap((start) =>
    chordAt(chords, start)
      .slice(-3)
      .map((tone) => ({ start, length: 0.7, pitch: placeFrom(lowest, tone) })),
  );
}

/** Root and fifth by turns. */
function oom(chords: string, lowest: number): Note[] {
  return BEATS.map((start, beat) => {
    const [root, , fifth] = chordAt(chords, start);
    return { start, length: 1.2, pitch: placeFrom(lowest, beat % 2 === 0 ? root : fifth) };
  });
}

function organBar([chords, melody]: Bar, { lead, partner }: Section): PlayedNote[] {
  const { notes } = readPhrase(melody);
  const shadow = partner?.plays === 'octave' ? transpose(notes, OCTAVE) : harmonise(notes, chords);
  return [
    ...play(lead, 1, notes),
    ...(partner ? play(partner.instrument, 0.55, shadow) : []),
    ...play('tuba', 1, oom(chords, LOWEST.tuba)),
    ...play('reed', 0.4, strum(chords, OFFBEATS, LOWEST.chords)),
  ];
}

function brassLine([chords, melody]: Bar, { brass }: Section): PlayedNote[] {
  switch (brass) {
    case 'melody':
      return play('brass', 0.9, transpose(readPhrase(melody).notes, -OCTAVE));
    case 'stabs':
      return play('brass', 0.55, strum(chords, [3, 6], LOWEST.stabs));
    case 'long-notes': {
      const thirds = HALVES.map((start) => {
        const [, third] = chordAt(chords, start);
        return { start, length: 4, pitch: placeFrom(LOWEST.trombone, third) };
      });
      return play('brass', 0.8, thirds);
    }
  }
}

function bandBar(bar: Bar, section: Section): PlayedNote[] {
  const [chords] = bar;
  // It answers the tuba from an octave up, where a phone's speaker can carry the bass line.
  const bounce = OFFBEATS.map((start) => {
    const [root] = chordAt(chords, start);
    return { start, length: 1, pitch: placeFrom(LOWEST.bounce, root) };
  });
  return [...brassLine(bar, section), ...play('pluck', 1, bounce)];
}

function arrange(arrangeBar: (bar: Bar, section: Section) => PlayedNote[]): PlayedNote[] {
  const bars = SCORE.flatMap((section) => section.bars.map((bar) => arrangeBar(bar, section)));
  return bars.flatMap((notes, index) =>
    notes.map((note) => ({ ...note, start: note.start + index * EIGHTHS_PER_BAR })),
  );
}

export const BAR_COUNT = SCORE.flatMap((section) => section.bars).length;
/** Melody and oom-pah: a whole piece by itself, as heard in the menus. */
export const ORGAN_PART = arrange(organBar);
/** The brass and bouncing bass that join it in a match. */
export const BAND_PART = arrange(bandBar);
