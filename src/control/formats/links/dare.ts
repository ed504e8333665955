import * as v from 'valibot';
import { suits } from '../../../model/modes/list';
import { ARENA_IDS, BODY_IDS, MAX_CARS, MAX_SEED, MODE_IDS } from '../../../model/setup';
import { LEVEL_IDS } from '../../bots/levels';
import { cleanName } from '../cars/custom-car';
import type { MatchPlan } from '../../session/plan';
import { checksum } from '../checksum';
import { wholeNumber } from '../fields';
import { Refusal } from '../../words/message';

/** The URL parameter that carries a token. */
export const DARE_PARAMETER = 'challenge';

const VERSION = 1;
const MAX_TOKEN_LENGTH = 300;
const RADIX = 36;
const CHECK_LENGTH = 7;
const MAX_MATCH_LENGTH = 3600;
const MAX_SCORE = 1e6;

export interface Dare {
  plan: MatchPlan;
  /** The score to beat. */
  score: number;
  /** Whose it is. */
  name?: string;
}

const numeral = (least: number, most: number): v.GenericSchema<string, number> =>
  v.pipe(
    v.string(),
    v.regex(/^[0-9a-z]+$/),
    v.transform((digits) => parseInt(digits, RADIX)),
    wholeNumber(least, most),
  );

/** Between the version and the check. Things go by name, so no list's order matters. */
const FIELDS = v.strictTuple([
  v.picklist(MODE_IDS),
  v.picklist(ARENA_IDS),
  v.picklist(LEVEL_IDS),
  v.picklist(BODY_IDS),
  numeral(0, MAX_CARS - 1),
  numeral(0, 1),
  numeral(0, MAX_MATCH_LENGTH),
  numeral(0, MAX_SEED),
  numeral(0, MAX_SCORE),
  v.string(),
]);

function encodeName(name: string): string {
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(cleanName(name))));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function decodeName(field: string): string {
  try {
    const binary = atob(field.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return cleanName(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new Refusal({ key: 'challenge.altered' });
  }
}

function checkOf(fields: (string | number)[]): string {
  return checksum(fields.join('.')).toString(RADIX).padStart(CHECK_LENGTH, '0');
}

/** A token that needs no escaping in a URL, and ends in a letter or digit as chat apps like. */
export function encodeDare({ plan, score, name = '' }: Dare): string {
  const numbers = [plan.bots, Number(plan.pickups), plan.length ?? 0, plan.seed, score];
  const fields = [
    VERSION,
    ...[plan.mode, plan.arena, plan.difficulty, plan.body],
    ...numbers.map((number) => number.toString(RADIX)),
    encodeName(name),
  ];
  return [...fields, checkOf(fields)].join('.');
}

/** The fields of a token that arrived whole. */
function checkedFields(token: string): string[] {
  if (token.length > MAX_TOKEN_LENGTH) throw new Refusal({ key: 'challenge.tooLong' });
  // A link at the end of a sentence often takes the punctuation with it.
  const [version, ...fields] = token
    .trim()
    .replace(/[^0-9a-z]+$/i, '')
    .split('.');
  if (!/^\d*$/.test(version)) throw new Refusal({ key: 'challenge.notAChallenge' });
  if (Number(version) > VERSION) throw new Refusal({ key: 'challenge.newer' });

  const check = fields.pop() ?? '';
  if (fields.length < FIELDS.items.length || check.length < CHECK_LENGTH) {
    throw new Refusal({ key: 'challenge.cutOff' });
  }
  if (Number(version) === 0 || check !== checkOf([version, ...fields]))
    throw new Refusal({ key: 'challenge.altered' });
  return fields;
}

/** Throws a Refusal that names what is wrong with the token. */
export function decodeDare(token: string): Dare {
  const result = v.safeParse(FIELDS, checkedFields(token));
  if (!result.success) {
    // The check held, so a name that is in none of our lists is one that a later release added.
    const unknownName = result.issues.every((issue) => issue.type === 'picklist');
    throw new Refusal({ key: unknownName ? 'challenge.newer' : 'challenge.altered' });
  }
  const [mode, arena, difficulty, body, bots, pickups, length, seed, score, encodedName] =
    result.output;
  if (!suits(mode, arena)) throw new Refusal({ key: 'challenge.altered' });
  const plan: MatchPlan = { mode, arena, bots, difficulty, seed, body, pickups: pickups === 1 };
  if (length > 0) plan.length = length;
  const name = decodeName(encodedName);
  return name ? { plan, score, name } : { plan, score };
}

/** The page's own address with the challenge as its only parameter. */
export function dareUrl(pageUrl: string, challenge: Dare): string {
  return new URL(`?${DARE_PARAMETER}=${encodeDare(challenge)}`, pageUrl).href;
}
