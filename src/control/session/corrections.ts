import { length, turnBetween } from '../../model/arithmetic';
import type { MatchState, Spot } from '../../model/state';
import type { Picture } from './picture';

/** The share of a correction that is still to be shown a second later. */
const LEFT_AFTER_A_SECOND = 1e-5;
/** A car that was this far out is simply moved. */
const LONGEST_GLIDE_METRES = 3;
/** A kick that no one foresaw takes the ball further. */
const LONGEST_BALL_GLIDE_METRES = 6;

interface Pose {
  x: number;
  z: number;
  heading: number;
}

/** Hides the jump when a guess proves wrong, by gliding the picture from the old to the new. */
export class Corrections {
  /** Hears how far each car that is on the deck has jumped. */
  onJump?: (car: number, metres: number) => void;
  private readonly guessed: Pose[] = [];
  private readonly offsets: Pose[] = [];
  private readonly ballGuessed: Spot = { x: 0, z: 0 };
  private readonly ballOffset: Spot = { x: 0, z: 0 };

  /** Call it with the guess before it is dropped, and `settle` with what replaces it. */
  note({ cars, ball }: MatchState): void {
    this.ballGuessed.x = ball?.x ?? 0;
    this.ballGuessed.z = ball?.z ?? 0;
    for (let id = 0; id < cars.length; id++) {
      const pose = (this.guessed[id] ??= { x: 0, z: 0, heading: 0 });
      pose.x = cars[id].x;
      pose.z = cars[id].z;
      pose.heading = cars[id].heading;
    }
  }

  settle({ cars, ball }: MatchState): void {
    if (ball) this.settleBall(ball);
    for (let id = 0; id < cars.length; id++) {
      const [car, guessed] = [cars[id], this.guessed[id]];
      const offset = (this.offsets[id] ??= { x: 0, z: 0, heading: 0 });
      if (car.phase === 'driving') this.onJump?.(id, length(guessed.x - car.x, guessed.z - car.z));
      offset.x += guessed.x - car.x;
      offset.z += guessed.z - car.z;
      offset.heading += turnBetween(car.heading, guessed.heading);
      if (length(offset.x, offset.z) > LONGEST_GLIDE_METRES)
        offset.x = offset.z = offset.heading = 0;
    }
  }

  apply({ cars, ball }: Picture, seconds: number): void {
    const left = LEFT_AFTER_A_SECOND ** seconds;
    for (let id = 0; id < this.offsets.length; id++) {
      const offset = this.offsets[id];
      cars[id].x += offset.x *= left;
      cars[id].z += offset.z *= left;
      cars[id].heading += offset.heading *= left;
    }
    if (!ball) return;
    ball.x += this.ballOffset.x *= left;
    ball.z += this.ballOffset.z *= left;
  }

  private settleBall(ball: Spot): void {
    const offset = this.ballOffset;
    offset.x += this.ballGuessed.x - ball.x;
    offset.z += this.ballGuessed.z - ball.z;
    if (length(offset.x, offset.z) > LONGEST_BALL_GLIDE_METRES) offset.x = offset.z = 0;
  }
}
