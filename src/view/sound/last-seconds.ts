import { COUNTED_SECONDS, type Picture } from '../../control/session/picture';

/** Follows the end of a timed match, which is one whose clock runs down. */
export class LastSeconds {
  /** From 10 down to 1, and 0 at any other time. */
  left = 0;
  private shown = NaN;

  /** Returns whether one of them has just begun. */
  follow({ stage, clockSeconds }: Picture): boolean {
    const shown = stage === 'playing' ? Math.ceil(clockSeconds) : NaN;
    if (shown === this.shown) return false;
    this.left = shown < this.shown && shown <= COUNTED_SECONDS ? shown : 0;
    this.shown = shown;
    return this.left > 0;
  }
}
