import type { MatchEvent } from '../../../model/events';
import { createPicture, type Picture } from '../../session/picture';
import { pictureAt } from './picture-at';
import { eventsBetween, type Knockout, type Replay } from './replay';

export const PLAYBACK_SPEEDS = [0.25, 0.5, 1, 2] as const;

const HIGHLIGHT_SPEED = 0.4;
/** A knock-out is shown from before the hit that caused it until well into the fall. */
const LEAD_IN_SECONDS = 1.5;
const FOLLOW_SECONDS = 1.2;
/** "Previous" this soon after a jump goes one further back, as on a music player. */
const SKIP_BACK_SECONDS = 1;

/** A replay's transport controls. It starts playing from the beginning. */
export class Playback {
  /** The match at `seconds`; the same object throughout. */
  readonly picture: Picture = createPicture();
  speed = 1;
  /** Counts jumps in time, after which trails, smoke and camera easing should start afresh. */
  cuts = 0;
  /** The knock-out that was last jumped to or highlighted, for a camera to look at. */
  knockout: Knockout | undefined;
  private running = true;
  private loop: { from: number; until: number } | undefined;

  constructor(readonly replay: Replay) {
    pictureAt(replay, 0, this.picture);
  }

  get seconds(): number {
    return this.picture.seconds;
  }

  get playing(): boolean {
    return this.running;
  }

  /** How long one pass of the highlight takes to watch; 0 outside a highlight. */
  get highlightSeconds(): number {
    return this.loop ? (this.loop.until - this.loop.from) / this.speed : 0;
  }

  /** At the end, starts again. */
  play(): void {
    if (!this.loop && this.seconds >= this.replay.durationSeconds) this.seek(0);
    this.running = true;
  }

  pause(): void {
    this.running = false;
  }

  /** Leaves a highlight. The events on the way are skipped. */
  seek(seconds: number): void {
    if (this.loop) this.speed = 1;
    this.loop = undefined;
    this.knockout = undefined;
    this.cutTo(seconds);
  }

  /** Does nothing if there is none. */
  nextKnockout(): void {
    const next = this.replay.moments.find((knockout) => cueOf(knockout) > this.seconds);
    if (next) this.jumpTo(next);
  }

  /** Before the first one, goes to the start. */
  previousKnockout(): void {
    const before = this.seconds - SKIP_BACK_SECONDS;
    const previous = this.replay.moments.findLast((knockout) => cueOf(knockout) < before);
    if (previous) this.jumpTo(previous);
    else this.seek(0);
  }

  /** The one jumped to, for as long as it is on view; otherwise the closest in time. */
  nearestKnockout(): Knockout | undefined {
    const distanceTo = ({ seconds }: Knockout): number => Math.abs(seconds - this.seconds);
    const { knockout } = this;
    const isShown = knockout && this.seconds <= knockout.seconds + FOLLOW_SECONDS;
    if (isShown) return knockout;
    return [...this.replay.moments].sort((one, other) => distanceTo(one) - distanceTo(other))[0];
  }

  /** Loops a knock-out in slow motion: by default the deciding one, or else the last moments. */
  highlight(knockout = this.replay.deciding): void {
    const { durationSeconds } = this.replay;
    const moment = knockout?.seconds ?? durationSeconds - FOLLOW_SECONDS;
    this.seek(moment - LEAD_IN_SECONDS);
    this.loop = { from: this.seconds, until: Math.min(moment + FOLLOW_SECONDS, durationSeconds) };
    this.knockout = knockout;
    this.speed = HIGHLIGHT_SPEED;
    this.running = true;
  }

  /** Moves on by a frame's real time, and hands over the events passed. */
  advance(frameSeconds: number, onEvent: (event: MatchEvent) => void): void {
    if (!this.running || frameSeconds <= 0) return;
    const end = this.loop ? this.loop.until : this.replay.durationSeconds;
    if (this.loop && this.seconds >= end) this.cutTo(this.loop.from);

    const after = this.seconds > 0 ? this.seconds : -1;
    pictureAt(this.replay, Math.min(end, this.seconds + frameSeconds * this.speed), this.picture);
    if (!this.loop && this.seconds >= end) this.running = false;
    eventsBetween(this.replay, after, this.seconds, onEvent);
  }

  private jumpTo(knockout: Knockout): void {
    this.seek(cueOf(knockout));
    this.knockout = knockout;
  }

  private cutTo(seconds: number): void {
    this.cuts++;
    pictureAt(this.replay, seconds, this.picture);
  }
}

function cueOf(knockout: Knockout): number {
  return Math.max(0, knockout.seconds - LEAD_IN_SECONDS);
}
