import { length, turnBetween } from '../../model/arithmetic';
import type { MatchState, Spot } from '../../model/state';
import type { Picture } from './picture';

/** The share of a correction that is still to be shown a second later. */
const LEFT_AFTER_A_SECOND = 1e-5;
/** A car that was this far out is simply moved. */
const LONGEST_GLIDE_METRES = 3;
/** A kick that no one foresaw takes the ball further. */
const LONGEST_BALL_GLIDE_METRES = 6;

/** The ball has no heading. */
interface Pose extends Spot {
  heading?: number;
}

/** How far one thing is shown from where it is. */
class Glide {
  private readonly guessed = { x: 0, z: 0, heading: 0 };
  private readonly offset = { x: 0, z: 0, heading: 0 };

  constructor(private readonly longestMetres: number) {}

  note({ x, z, heading }: Pose): void {
    this.guessed.x = x;
    this.guessed.z = z;
    if (heading !== undefined) this.guessed.heading = heading;
  }

  jumpTo({ x, z }: Spot): number {
    return length(this.guessed.x - x, this.guessed.z - z);
  }

  settle({ x, z, heading }: Pose): void {
    const { guessed, offset } = this;
    offset.x += guessed.x - x;
    offset.z += guessed.z - z;
    if (heading !== undefined) offset.heading += turnBetween(heading, guessed.heading);
    if (length(offset.x, offset.z) > this.longestMetres) offset.x = offset.z = offset.heading = 0;
  }

  apply(pose: Pose, left: number): void {
    const { offset } = this;
    pose.x += offset.x *= left;
    pose.z += offset.z *= left;
    if (pose.heading !== undefined) pose.heading += offset.heading *= left;
  }
}

/** Hides the jump when a guess proves wrong, by gliding the picture from the old to the new. */
export class Corrections {
  /** Hears how far each car that is on the deck has jumped. */
  onJump?: (car: number, metres: number) => void;
  private readonly cars: Glide[] = [];
  private readonly ball = new Glide(LONGEST_BALL_GLIDE_METRES);

  /** Call it with the guess before it is dropped, and `settle` with what replaces it. */
  note({ cars, ball }: MatchState): void {
    if (ball) this.ball.note(ball);
    for (let id = 0; id < cars.length; id++)
      (this.cars[id] ??= new Glide(LONGEST_GLIDE_METRES)).note(cars[id]);
  }

  settle({ cars, ball }: MatchState): void {
    if (ball) this.ball.settle(ball);
    for (let id = 0; id < cars.length; id++) {
      if (cars[id].phase === 'driving') this.onJump?.(id, this.cars[id].jumpTo(cars[id]));
      this.cars[id].settle(cars[id]);
    }
  }

  apply({ cars, ball }: Picture, seconds: number): void {
    const left = LEFT_AFTER_A_SECOND ** seconds;
    if (ball) this.ball.apply(ball, left);
    for (let id = 0; id < this.cars.length; id++) this.cars[id].apply(cars[id], left);
  }
}
