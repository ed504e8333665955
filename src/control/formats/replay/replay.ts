import { NOBODY, type MatchEvent } from '../../../model/events';
import { MODES } from '../../../model/modes/list';
import type { TimedEvent } from '../../session/event-log';
import type { ArenaId, ModeId } from '../../../model/setup';
import type { Entrant } from '../../session/seats';
import { SAMPLES_PER_SECOND } from './columns';
import type { Track } from './track';

/** A replay's file begins with this. */
export const REPLAY_MAGIC = 'CBREPLAY';
export const MAX_EVENTS = 50_000;

export interface Knockout {
  seconds: number;
  car: number;
  /** NOBODY for an own fall. */
  by: number;
}

/** A driver's figures at the end. */
export interface Figures {
  score: number;
  knockouts: number;
  falls: number;
  ownFalls: number;
  hits: number;
}

export interface Tracks {
  match: Track;
  cars: Track[];
  /** One for each place in a picture's list, whatever stands there at the time. */
  obstacles: Track[];
  pickups: Track[];
  goals: Track[];
  balls: Track[];
  hills: Track[];
  tiles: Track;
  rails: Track;
}

/** What a file holds; the rest of a Replay follows from it. */
export interface Recording {
  mode: ModeId;
  arena: ArenaId;
  /** Milliseconds since 1970. */
  playedAt: number;
  /** An entrant's `customCar` may be one that this device does not have. */
  lineup: Entrant[];
  localCar: number;
  /** NOBODY if the match was left unfinished. */
  winner: number;
  figures: Figures[];
  /** In order of time. */
  events: TimedEvent[];
  tracks: Tracks;
  /** The sample at 0 seconds. It is not 0 if the start was dropped for length. */
  firstSample: number;
  sampleCount: number;
}

/** A match as it looked. It is never simulated again, so it outlives any change to the rules. */
export interface Replay extends Recording {
  durationSeconds: number;
  knockouts: Knockout[];
  /** What is worth jumping to: the knock-outs, or in football the goals, each as its scorer's. */
  moments: Knockout[];
  /** Undefined if there are no moments. */
  deciding: Knockout | undefined;
}

/** The last fall before the finish; where the clock ends a match, the winner's last blow. */
function findDeciding(recording: Recording, knockouts: Knockout[]): Knockout | undefined {
  const { mode, winner, events } = recording;
  const end = events.find(({ event }) => event.type === 'finish')?.seconds ?? Infinity;
  const counted = knockouts.filter(({ seconds }) => seconds <= end);
  const last = counted.findLast(({ car }) => car !== winner) ?? counted.at(-1);
  if (MODES[mode].counts !== 'seconds' || last?.seconds === end) return last;
  return counted.findLast(({ by }) => by === winner) ?? last;
}

export function toReplay(recording: Recording): Replay {
  const knockouts = recording.events.flatMap(({ seconds, event }) =>
    event.type === 'fall' ? [{ seconds, car: event.car, by: event.by }] : [],
  );
  const goals = recording.events.flatMap(({ seconds, event }) =>
    event.type === 'goal' && event.car !== NOBODY
      ? [{ seconds, car: event.car, by: event.car, side: event.side }]
      : [],
  );
  const { hasTeams } = MODES[recording.mode];
  const winners = recording.lineup[recording.winner]?.side;
  return {
    ...recording,
    durationSeconds: (recording.sampleCount - 1) / SAMPLES_PER_SECOND,
    knockouts,
    moments: hasTeams ? goals : knockouts,
    deciding: hasTeams
      ? goals.findLast(({ side }) => side === winners)
      : findDeciding(recording, knockouts),
  };
}

/** Visits, in order, the events later than `afterSeconds` and no later than `untilSeconds`. */
export function eventsBetween(
  { events }: Replay,
  afterSeconds: number,
  untilSeconds: number,
  visit: (event: MatchEvent) => void,
): void {
  let low = 0;
  let high = events.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (events[middle].seconds > afterSeconds) high = middle;
    else low = middle + 1;
  }
  for (let next = low; next < events.length && events[next].seconds <= untilSeconds; next++) {
    visit(events[next].event);
  }
}
