import * as v from 'valibot';
import { ARENA_IDS, BODY_IDS, MAX_CARS } from '../../../model/setup';
import { LEVEL_IDS } from '../../bots/levels';
import { BURST_IDS, HAT_IDS, HEAD_IDS, TRAIL_IDS } from '../../session/looks';
import { GAME_IDS } from '../../session/choice';
import { PAINTS } from '../../session/paints';
import { LANGUAGES } from '../../words/message';
import { wholeNumber, type Fields } from '../fields';

const MAX_TEXT_LENGTH = 100;

/** The range of each setting that is a number. */
export const SETTING_RANGES = {
  musicVolume: [0, 10],
  effectsVolume: [0, 10],
  vrSensitivity: [1, 5],
  paint: [0, PAINTS.length - 1],
  bots: [1, MAX_CARS - 1],
} as const;

const SCHEMA = v.object({
  language: v.optional(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  steering: v.optional(v.picklist(['buttons', 'point', 'stick', 'tilt']), 'buttons'),
  /** Of this phone as a pad for a big screen. */
  padSteering: v.optional(v.picklist(['point', 'buttons']), 'point'),
  autoAccelerate: v.optional(v.boolean(), false),
  leftHanded: v.optional(v.boolean(), false),
  buttonSize: v.optional(v.picklist(['small', 'medium', 'large']), 'medium'),
  camera: v.optional(v.picklist(['action', 'orbit', 'chase']), 'action'),

  muted: v.optional(v.boolean(), false),
  musicVolume: v.optional(wholeNumber(...SETTING_RANGES.musicVolume), 6),
  effectsVolume: v.optional(wholeNumber(...SETTING_RANGES.effectsVolume), 8),
  vibration: v.optional(v.boolean(), true),
  quality: v.optional(v.picklist(['auto', 'low', 'medium', 'high']), 'auto'),
  motion: v.optional(v.picklist(['auto', 'full', 'reduced']), 'auto'),

  vrView: v.optional(v.picklist(['seat', 'grandstand']), 'seat'),
  vrSteering: v.optional(v.picklist(['tilt', 'look']), 'tilt'),
  vrSensitivity: v.optional(wholeNumber(...SETTING_RANGES.vrSensitivity), 3),
  vrEdgeAssist: v.optional(v.boolean(), true),
  vrDwell: v.optional(v.boolean(), false),
  vrVignette: v.optional(v.picklist(['strong', 'light', 'off']), 'strong'),
  lessonSeen: v.optional(v.boolean(), false),
  vrLessonSeen: v.optional(v.boolean(), false),

  /** In rooms and on dares. Empty until the player has one. */
  name: v.optional(v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH)), ''),
  body: v.optional(v.picklist(BODY_IDS), 'classic'),
  paint: v.optional(wholeNumber(...SETTING_RANGES.paint), 0),
  customCar: v.optional(v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH)), ''),
  // Each is worn only once it is earned.
  head: v.optional(v.picklist(['', ...HEAD_IDS]), ''),
  hat: v.optional(v.picklist(['', ...HAT_IDS]), ''),
  trail: v.optional(v.picklist(['', ...TRAIL_IDS]), ''),
  burst: v.optional(v.picklist(['', ...BURST_IDS]), ''),

  // Free play's last choice.
  mode: v.optional(v.picklist(GAME_IDS), 'duel'),
  arena: v.optional(v.picklist(ARENA_IDS), 'canyon'),
  difficulty: v.optional(v.picklist(LEVEL_IDS), 'easy'),
  bots: v.optional(wholeNumber(...SETTING_RANGES.bots), 5),
  pickups: v.optional(v.boolean(), true),
});

export type Settings = v.InferOutput<typeof SCHEMA>;

export const DEFAULT_SETTINGS: Readonly<Settings> = v.parse(SCHEMA, {});

/** Each field is judged alone, so that a bad one costs no other. */
export function validSettings(fields: Fields): Partial<Settings> {
  const valid = Object.entries(SCHEMA.entries)
    .filter(([name, schema]) => fields[name] !== undefined && v.is(schema, fields[name]))
    .map(([name]) => [name, fields[name]]);
  return Object.fromEntries(valid);
}

export function choicesOf<Name extends 'camera' | 'steering'>(name: Name): Settings[Name][] {
  return [...SCHEMA.entries[name].wrapped.options] as Settings[Name][];
}
