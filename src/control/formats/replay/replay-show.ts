import { NOBODY, type MatchEvent } from '../../../model/events';
import { EventLog } from '../../session/event-log';
import type { Picture } from '../../session/picture';
import type { Entrant } from '../../session/seats';
import type { Show, Watching } from '../../session/show';
import { Playback } from './playback';
import type { Replay } from './replay';

/** A replay, as something for the view to show. */
export class ReplayShow implements Show {
  readonly playback: Playback;
  readonly lineup: readonly Entrant[];
  readonly localCars: readonly number[];
  readonly followedCar: number;
  readonly picture: Picture;
  readonly events = new EventLog();
  readonly drama = 'none';
  camera: Watching = { style: 'orbit' };

  constructor(replay: Replay) {
    this.playback = new Playback(replay);
    this.lineup = replay.lineup;
    this.followedCar = replay.localCar;
    this.localCars = replay.localCar === NOBODY ? [] : [replay.localCar];
    this.picture = this.playback.picture;
  }

  get cuts(): number {
    return this.playback.cuts;
  }

  /** Loops a knock-out close up and in slow motion; by default the deciding one. */
  highlight(knockout = this.playback.replay.deciding): void {
    this.playback.highlight(knockout);
    if (!knockout) return;
    // A goal is seen from behind its scorer.
    this.camera = { style: knockout.by === knockout.car ? 'chase' : 'close-up', car: knockout.car };
  }

  run(seconds: number): void {
    this.playback.advance(seconds, this.collect);
  }

  private readonly collect = (event: MatchEvent): void =>
    this.events.add(event, this.picture.seconds);
}
