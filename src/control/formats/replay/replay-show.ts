import type { MatchEvent } from '../../../model/events';
import type { Entrant } from '../../session/seats';
import type { Picture } from '../../session/picture';
import { Playback } from './playback';
import type { Replay, TimedEvent } from './replay';
import type { Show, Watching } from '../../session/show';

/** A replay, as something for the view to show. */
export class ReplayShow implements Show {
  readonly playback: Playback;
  readonly lineup: readonly Entrant[];
  readonly localCar: number;
  readonly picture: Picture;
  readonly events: TimedEvent[] = [];
  camera: Watching = { style: 'orbit' };

  constructor(replay: Replay) {
    this.playback = new Playback(replay);
    this.lineup = replay.lineup;
    this.localCar = replay.localCar;
    this.picture = this.playback.picture;
  }

  get cuts(): number {
    return this.playback.cuts;
  }

  /** Loops a knock-out close up and in slow motion; by default the deciding one. */
  highlight(knockout = this.playback.replay.deciding): void {
    this.playback.highlight(knockout);
    if (knockout) this.camera = { style: 'close-up', car: knockout.car };
  }

  run(seconds: number): void {
    this.playback.advance(seconds, this.collect);
  }

  private readonly collect = (event: MatchEvent): void => {
    this.events.push({ event, seconds: this.picture.seconds });
  };
}
