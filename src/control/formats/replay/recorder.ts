import { ARENAS } from '../../../model/arenas';
import type { MatchEvent } from '../../../model/events';
import { TICKS_PER_SECOND, type MatchState } from '../../../model/state';
import type { Entrant } from '../../session/seats';
import type { MatchPlan } from '../../session/plan';
import { capturePicture, createPicture } from '../../session/picture';
import { deckParts, MATCH, MAX_SAMPLES, SAMPLES_PER_SECOND } from './columns';
import { MAX_EVENTS, toReplay, type Replay, type Tracks } from './replay';
import { storePicture } from './store-picture';
import { Track } from './track';

const TICKS_PER_SAMPLE = TICKS_PER_SECOND / SAMPLES_PER_SECOND;

/** Leaves out what only a live match needs, and what a driver does not have. */
function recorded(entrant: Entrant): Entrant {
  const { name, body, paint, look, side, customCar, isMarkedBot, sharesScreen } = entrant;
  const extras = Object.entries({ look, side, customCar, isMarkedBot, sharesScreen });
  const had = extras.filter(([, value]) => value || value === 0);
  return { name, body, paint, ...Object.fromEntries(had) };
}

/** Records one match. Of a very long one it keeps the last MAX_MINUTES. */
export class Recorder {
  private readonly picture = createPicture();
  private readonly tracks: Tracks;
  private readonly events: { tick: number; event: MatchEvent }[] = [];
  /** The last tick recorded, counted from 0. */
  private tick = -1;

  constructor(
    private readonly plan: Pick<MatchPlan, 'mode' | 'arena'>,
    private readonly lineup: readonly Entrant[],
    private readonly localCar: number,
  ) {
    const { tiles, rails } = ARENAS[plan.arena];
    this.tracks = {
      match: new Track(MATCH),
      cars: [],
      obstacles: [],
      pickups: [],
      goals: [],
      balls: [],
      hills: [],
      tiles: new Track(deckParts('tiles', tiles.length)),
      rails: new Track(deckParts('rails', rails.length)),
    };
  }

  /** Call after every confirmed tick. Go on for a moment after the finish, to catch the last fall. */
  record(state: MatchState): void {
    this.tick++;
    if (this.tick % TICKS_PER_SAMPLE === 0) this.sample(state, this.tick / TICKS_PER_SAMPLE);
    for (let index = 0; index < state.events.length; index++) this.note(state.events[index]);
  }

  /** The match so far. It shares the recorder's samples, so nothing large is copied. */
  finish(state: MatchState, playedAt: number): Replay {
    const lastSample = Math.max(0, Math.ceil(this.tick / TICKS_PER_SAMPLE));
    this.sample(state, lastSample);
    const sampleCount = Math.min(lastSample + 1, MAX_SAMPLES);
    const firstSample = lastSample + 1 - sampleCount;
    const firstTick = firstSample * TICKS_PER_SAMPLE;
    return toReplay({
      mode: this.plan.mode,
      arena: this.plan.arena,
      playedAt,
      lineup: this.lineup.map(recorded),
      localCar: this.localCar,
      winner: state.winner,
      figures: state.cars.map(({ score, knockouts, falls, ownFalls, hits }) => ({
        score,
        knockouts,
        falls,
        ownFalls,
        hits,
      })),
      events: this.events
        .filter(({ tick }) => tick >= firstTick)
        .map(({ tick, event }) => ({ seconds: (tick - firstTick) / TICKS_PER_SECOND, event })),
      tracks: this.tracks,
      firstSample,
      sampleCount,
    });
  }

  private sample(state: MatchState, sample: number): void {
    capturePicture(state, this.picture);
    storePicture(this.picture, this.tracks, sample);
  }

  private note(event: MatchEvent): void {
    if (this.events.length === MAX_EVENTS) this.events.splice(0, MAX_EVENTS / 10);
    this.events.push({ tick: this.tick, event: { ...event } });
  }
}
