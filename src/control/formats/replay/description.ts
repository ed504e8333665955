import * as v from 'valibot';
import { NOBODY, type MatchEvent } from '../../../model/events';
import { ARENA_IDS, BODY_IDS, MAX_CARS, MODE_IDS, PICKUP_KINDS } from '../../../model/setup';
import { cleanName } from '../cars/custom-car';
import { PAINTS } from '../../session/paints';
import { parseFields, wholeNumber } from '../fields';
import { Refusal } from '../../words/message';
import { LOOK } from '../look';
import { MAX_DECK_PARTS, MAX_SAMPLES, MAX_SLOTS, SAMPLES_PER_SECOND } from './columns';
import { MAX_EVENTS, type Recording } from './replay';

/** The latest time that a Date can hold. */
export const PLAYED_AT = wholeNumber(0, 8.64e15);
const MAX_TEXT_LENGTH = 200;
const DECIMALS = 100;

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const TEXT = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
const METRES = between(-1000, 1000);
const TALLY = wholeNumber(-1e9, 1e9);

function eventSchema(cars: number): v.GenericSchema<MatchEvent> {
  const car = wholeNumber(0, cars - 1);
  const anyone = wholeNumber(NOBODY, cars - 1);
  const spot = { x: METRES, z: METRES };
  return v.variant('type', [
    v.object({ type: v.literal('hit'), car, other: anyone, ...spot, strength: between(0, 1) }),
    v.object({ type: v.picklist(['boost', 'land', 'hill-point']), car }),
    v.object({ type: v.literal('fall'), car, by: anyone }),
    v.object({ type: v.literal('pickup'), car, kind: v.picklist(PICKUP_KINDS), ...spot }),
    v.object({ type: v.literal('kick'), car: anyone, ...spot, strength: between(0, 1) }),
    v.object({
      type: v.literal('goal'),
      side: wholeNumber(0, 1),
      car: anyone,
      isOwn: v.boolean(),
      ...spot,
    }),
    v.object({ type: v.literal('hill-move'), ...spot }),
    v.object({ type: v.picklist(['tile-crack', 'tile-drop', 'rail-break']), ...spot }),
    v.object({ type: v.literal('count'), number: wholeNumber(0, 9) }),
    v.object({ type: v.picklist(['deck-warning', 'sudden-death', 'kick-off']) }),
    v.object({ type: v.literal('crumble'), outerRadius: METRES, innerRadius: METRES }),
    v.object({ type: v.picklist(['round-over', 'finish']), winner: anyone }),
  ]);
}

/** All of a recording but its samples, and how many of those follow. */
export interface Description extends Omit<Recording, 'tracks' | 'firstSample'> {
  obstacleSlots: number;
  pickupSlots: number;
  goalSlots: number;
  ballSlots: number;
  hillSlots: number;
  tileCount: number;
  railCount: number;
}

function descriptionSchema(cars: number): v.GenericSchema<unknown, Description> {
  const sinceVersion2 = (most: number): v.GenericSchema<unknown, number> =>
    v.optional(wholeNumber(0, most), 0);
  const entrant = v.object({
    name: v.pipe(v.string(), v.transform(cleanName)),
    body: v.picklist(BODY_IDS),
    // A paint from a later release is no reason to miss the match.
    paint: v.pipe(
      wholeNumber(0, 1000),
      v.transform((paint) => paint % PAINTS.length),
    ),
    // Nor is a prize.
    look: v.optional(v.fallback(LOOK, {})),
    side: v.optional(wholeNumber(0, 1)),
    customCar: v.optional(TEXT),
    isMarkedBot: v.optional(v.boolean()),
    sharesScreen: v.optional(v.boolean()),
  });
  const figures = v.object({
    score: TALLY,
    knockouts: TALLY,
    falls: TALLY,
    ownFalls: TALLY,
    hits: TALLY,
  });
  const timedEvent = v.object({ seconds: v.number(), event: eventSchema(cars) });
  return v.object({
    mode: v.picklist(MODE_IDS),
    arena: v.picklist(ARENA_IDS),
    playedAt: PLAYED_AT,
    lineup: v.array(entrant),
    localCar: wholeNumber(NOBODY, cars - 1),
    winner: wholeNumber(NOBODY, cars - 1),
    figures: v.pipe(v.array(figures), v.length(cars)),
    events: v.pipe(v.array(timedEvent), v.maxLength(MAX_EVENTS)),
    sampleCount: wholeNumber(1, MAX_SAMPLES),
    obstacleSlots: wholeNumber(0, MAX_SLOTS),
    pickupSlots: wholeNumber(0, MAX_SLOTS),
    goalSlots: sinceVersion2(2),
    ballSlots: sinceVersion2(1),
    hillSlots: sinceVersion2(1),
    tileCount: sinceVersion2(MAX_DECK_PARTS),
    railCount: sinceVersion2(MAX_DECK_PARTS),
  });
}

export function writeDescription(recording: Recording): string {
  const { mode, arena, playedAt, lineup, localCar, winner, figures, events } = recording;
  const description: Description = {
    ...{ mode, arena, playedAt, lineup, localCar, winner, figures, events },
    sampleCount: recording.sampleCount,
    obstacleSlots: recording.tracks.obstacles.length,
    pickupSlots: recording.tracks.pickups.length,
    goalSlots: recording.tracks.goals.length,
    ballSlots: recording.tracks.balls.length,
    hillSlots: recording.tracks.hills.length,
    tileCount: recording.tracks.tiles.row.length,
    railCount: recording.tracks.rails.row.length,
  };
  return JSON.stringify(description, (_name, value: unknown) =>
    typeof value === 'number' && !Number.isInteger(value)
      ? Math.round(value * DECIMALS) / DECIMALS
      : value,
  );
}

function eventsInOrder({ events, sampleCount }: Description): boolean {
  const end = (sampleCount - 1) / SAMPLES_PER_SECOND;
  return events.every(
    ({ seconds }, index) => seconds >= (events[index - 1]?.seconds ?? 0) && seconds <= end,
  );
}

export function readDescription(text: string): Description {
  const fields = parseFields(text);
  const cars = Array.isArray(fields.lineup) ? fields.lineup.length : 0;
  if (cars < 1 || cars > MAX_CARS) throw new Refusal({ key: 'replay.altered' });

  const result = v.safeParse(descriptionSchema(cars), fields, { abortEarly: true });
  if (result.success && eventsInOrder(result.output)) return result.output;
  // The checksum held, so a name that is in none of our lists is one that a later release added.
  const issue = result.issues?.[0];
  const unknownName =
    typeof issue?.input === 'string' && ['picklist', 'variant'].includes(issue.type);
  throw new Refusal({ key: unknownName ? 'replay.newer' : 'replay.altered' });
}
