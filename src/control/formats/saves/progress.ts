import * as v from 'valibot';
import { fieldsOf, wholeNumber, type Fields } from '../fields';

const MAX_STARS = 3;
const ID = v.pipe(v.string(), v.regex(/^[a-z0-9][\w.-]{0,63}$/i));
const STARS = wholeNumber(0, MAX_STARS);
const DATE = v.pipe(v.string(), v.isoDate());
const SCORE = wholeNumber(0, Number.MAX_SAFE_INTEGER);

/** Of one match: whether it was finished and won, its counts, and its longest shove in metres. */
export type FeatId = 'matches' | 'wins' | 'knockouts' | 'goals' | 'pickups' | 'shove' | 'streak';

type Bests = Readonly<Record<string, number>>;

/** Only bests are kept, so any two copies merge without a conflict. */
export interface Progress {
  /** By the cup challenge's id. */
  readonly stars: Bests;
  /** The daily challenge's best score, by `YYYY-MM-DD`. */
  readonly daily: Bests;
  /** The best that any one match has seen, by FeatId. */
  readonly feats: Bests;
}

function validBests(table: unknown, key: v.GenericSchema, best: v.GenericSchema<number>): Bests {
  const valid = Object.entries(fieldsOf(table)).filter(
    (entry): entry is [string, number] => v.is(key, entry[0]) && v.is(best, entry[1]),
  );
  return Object.fromEntries(valid);
}

/** Each entry is judged alone, so that a bad one costs no other. */
export function validProgress(fields: Fields): Progress {
  return {
    stars: validBests(fields.stars, ID, STARS),
    daily: validBests(fields.daily, DATE, SCORE),
    feats: validBests(fields.feats, ID, SCORE),
  };
}

function mergeBests(first: Bests, second: Bests): Bests {
  const merged = new Map(Object.entries(first));
  for (const [key, best] of Object.entries(second)) {
    merged.set(key, Math.max(best, merged.get(key) ?? best));
  }
  return Object.fromEntries(merged);
}

export function mergeProgress(first: Progress, second: Progress): Progress {
  return {
    stars: mergeBests(first.stars, second.stars),
    daily: mergeBests(first.daily, second.daily),
    feats: mergeBests(first.feats, second.feats),
  };
}

/** Writes progress over stored fields, and keeps whatever in them this release does not know. */
export function withProgress(stored: Fields, progress: Progress): Fields {
  const { stars, daily, feats } = mergeProgress(validProgress(stored), progress);
  return {
    ...stored,
    stars: { ...fieldsOf(stored.stars), ...stars },
    daily: { ...fieldsOf(stored.daily), ...daily },
    feats: { ...fieldsOf(stored.feats), ...feats },
  };
}
