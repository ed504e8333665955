/**
 * What a replay samples. This is the file format itself (docs/replays.md): no list here may be
 * reordered and no `steps` changed without a new version, which is why the lists are not the
 * model's own.
 */

export const SAMPLES_PER_SECOND = 50;
export const MAX_MINUTES = 10;
export const MAX_SAMPLES = MAX_MINUTES * 60 * SAMPLES_PER_SECOND;
/** The most obstacles, and the most pick-ups, on the deck at once. */
export const MAX_SLOTS = 16;

/** The most loose tiles, and the most sections of rail. */
export const MAX_DECK_PARTS = 1000;

export const STAGE_CODES = ['countdown', 'playing', 'round-over', 'finished'] as const;
export const PHASE_CODES = ['driving', 'falling', 'dropping', 'out'] as const;
/** Code 0 is an empty slot. */
export const OBSTACLE_CODES = [undefined, 'bumper', 'sweeper'] as const;
export const PICKUP_CODES = [undefined, 'heavy', 'shockwave', 'refill'] as const;

export interface Column {
  /** The value is stored as a whole number of these to the unit. */
  steps: number;
  least: number;
  most: number;
  /** A greater change between samples is a jump, not to be smoothed over. Angles go round. */
  glide: number | 'angle';
}

export interface RowFormat<Name extends string = string> {
  columns: readonly Column[];
  /** Each column's place in a row. */
  at: Readonly<Record<Name, number>>;
}

function layout<Name extends string>(columns: Record<Name, Column>): RowFormat<Name> {
  const places = Object.keys(columns).map((name, place) => [name, place]);
  return { columns: Object.values(columns), at: Object.fromEntries(places) };
}

const count = (least: number, most: number): Column => ({ steps: 1, least, most, glide: 0 });
const code = (codes: readonly unknown[]): Column => count(0, codes.length - 1);
const FLAG = count(0, 1);
const PLACE: Column = { steps: 200, least: -1000, most: 1000, glide: Infinity };
const SIZE: Column = { steps: 200, least: 0, most: 100, glide: 0.5 };
const RATE: Column = { steps: 10, least: -1000, most: 1000, glide: Infinity };
const ANGLE: Column = { steps: 500, least: -4, most: 4, glide: 'angle' };
const TIMER: Column = { steps: 100, least: 0, most: 1e6, glide: 0.05 };

export const MATCH = layout({
  stage: code(STAGE_CODES),
  round: count(0, 1000),
  clockSeconds: TIMER,
  radius: SIZE,
  fullRadius: SIZE,
  safeRadius: SIZE,
  holeRadius: SIZE,
});

export const CAR = layout({
  x: PLACE,
  y: PLACE,
  z: PLACE,
  heading: ANGLE,
  vx: RATE,
  vz: RATE,
  steer: { steps: 20, least: -1, most: 1, glide: Infinity },
  phase: code(PHASE_CODES),
  phaseSeconds: TIMER,
  charge: { steps: 50, least: 0, most: 1, glide: 0.1 },
  boosting: FLAG,
  struck: FLAG,
  shielded: FLAG,
  heavy: FLAG,
  score: count(-1e6, 1e6),
  windingUp: FLAG,
});

/** Version 1 ends before `windingUp`, and has none of the tracks that follow the pick-ups'. */
export const CAR_COLUMNS_OF_VERSION_1 = CAR.at.windingUp;

export const OBSTACLE = layout({
  kind: code(OBSTACLE_CODES),
  x: PLACE,
  z: PLACE,
  heading: ANGLE,
  spin: { ...RATE, steps: 100 },
  halfLength: SIZE,
  radius: SIZE,
});

export const PICKUP = layout({ kind: code(PICKUP_CODES), x: PLACE, z: PLACE });

export const GOAL = layout({ side: FLAG, x: PLACE, z: PLACE, halfWidth: SIZE });

export const BALL = layout({ x: PLACE, y: PLACE, z: PLACE });

export const HILL = layout({
  x: PLACE,
  z: PLACE,
  radius: SIZE,
  nextX: PLACE,
  nextZ: PLACE,
  secondsLeft: TIMER,
  holder: count(-1, 11),
  isContested: FLAG,
});

/** Ticks since a tile cracked, or the hard hits that a rail has taken. */
const TILE: Column = { ...count(0, 1e6), glide: 2 };
const RAIL = count(0, 1e6);

/** A column for each of an arena's loose tiles, or for each of its sections of rail. */
export function deckParts(kind: 'tiles' | 'rails', length: number): RowFormat {
  return { columns: Array<Column>(length).fill(kind === 'tiles' ? TILE : RAIL), at: {} };
}
