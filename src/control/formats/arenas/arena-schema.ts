// The fields of an arena's file and their limits. Only the command line and the tools load this.
import * as v from 'valibot';
import type { ArenaFile, FileShape } from '../../../model/layout/arena-file';
import { MOST_RADIUS } from '../../../model/layout/layout';
import { DECK_PATTERNS, HANGINGS, ORNAMENTS, SKY_IDS } from '../../../model/layout/theme';
import { MAX_CARS } from '../../../model/setup';

const MOST_CORNERS = 32;
const MOST_NAME_LENGTH = 16;

function between(least: number, most: number): v.GenericSchema<number> {
  const message = `must be a number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

function listOf<Item>(
  item: v.GenericSchema<Item>,
  least: number,
  most: number,
  what: string,
): v.GenericSchema<Item[]> {
  const message = `must be a list of ${least === most ? least : `${least} to ${most}`} ${what}`;
  // Counted before it is read, so that a huge list is refused at once.
  const counted = v.pipe(
    v.array(v.unknown(), message),
    v.minLength(least, message),
    v.maxLength(most, message),
  );
  return v.pipe(counted, v.array(item)) as v.GenericSchema<Item[]>;
}

function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const names = Object.keys(entries).join(', ');
  return v.strictObject(entries, ({ expected }) => {
    if (expected === 'Object') return `must be an object with ${names}`;
    return expected === 'never' ? `is not a field here; there are ${names}` : 'is missing';
  });
}

const METRES = between(-MOST_RADIUS, MOST_RADIUS);
const POINT = v.strictTuple([METRES, METRES], 'must be [x, z]');
const START = v.strictTuple([METRES, METRES, between(-360, 360)], 'must be [x, z, degrees]');
const HEXAGON = fields({ hexagon: between(1, MOST_RADIUS), at: v.optional(POINT) });
const RING = fields({ ring: between(5, MOST_RADIUS) });

const NAME_MESSAGE = `must be a text of 1 to ${MOST_NAME_LENGTH} characters`;
const NAME = v.pipe(
  v.string(NAME_MESSAGE),
  v.trim(),
  v.nonEmpty(NAME_MESSAGE),
  v.maxLength(MOST_NAME_LENGTH, NAME_MESSAGE),
);

// A union would blame the whole value, where this can name the field inside it.
const shape = (leastPoints: number): v.GenericSchema<FileShape> =>
  v.lazy((input) =>
    Array.isArray(input) ? listOf(POINT, leastPoints, MOST_CORNERS, 'points') : HEXAGON,
  );

const RAIL = fields({
  along: shape(2),
  hits: v.optional(v.pipe(between(1, 9), v.integer('must be a whole number'))),
});

const FOOT = { at: POINT, radius: between(0.4, 2.5) };
const OBSTACLE = v.variant(
  'kind',
  [
    fields({ kind: v.literal('bumper'), ...FOOT }),
    fields({ kind: v.literal('sweeper'), ...FOOT, reach: between(1, 8), spin: between(-2, 2) }),
  ],
  'must be of the kind "bumper" or "sweeper"',
);

const COLOUR_MESSAGE = 'must be a colour such as "#ffc629"';
const COLOUR = v.pipe(v.string(COLOUR_MESSAGE), v.regex(/^#[0-9a-f]{6}$/i, COLOUR_MESSAGE));

const oneOf = <Name extends string>(names: readonly Name[]): v.GenericSchema<Name> =>
  v.picklist(names, `must be one of ${names.join(', ')}`);

const THEME = v.partial(
  fields({
    sky: oneOf(SKY_IDS),
    pattern: oneOf(DECK_PATTERNS),
    deck: COLOUR,
    fascia: COLOUR,
    trim: COLOUR,
    steel: COLOUR,
    stripes: v.strictTuple([COLOUR, COLOUR], 'must be two colours'),
    lamp: COLOUR,
    bunting: listOf(COLOUR, 1, 6, 'colours'),
    hanging: oneOf(HANGINGS),
    corners: oneOf(ORNAMENTS),
    neon: between(0, 1),
    motes: fields({ colour: COLOUR, rise: between(-3, 3) }),
  }),
);

export const ARENA_SCHEMA: v.GenericSchema<ArenaFile> = fields({
  name: fields({ en: NAME, zh: NAME }),
  outline: listOf(shape(3), 1, 8, 'shapes'),
  holes: v.optional(listOf(shape(3), 0, 8, 'shapes')),
  tiles: v.optional(fields({ width: between(3, 6) })),
  rails: v.optional(listOf(RAIL, 0, 16, 'rails')),
  obstacles: v.optional(listOf(OBSTACLE, 0, 12, 'obstacles')),
  goals: v.optional(listOf(fields({ from: POINT, to: POINT }), 2, 2, 'goals')),
  starts: v.lazy((input) =>
    Array.isArray(input) ? listOf(START, MAX_CARS, MAX_CARS, 'places') : RING,
  ),
  surface: fields({ traction: between(0.5, 1.5) }),
  theme: v.optional(THEME),
});
