/** What one driver asks of one car for one tick. */
export interface Command {
  /** -1 is full reverse, 1 full ahead. */
  throttle: number;
  /** -1 to 1; positive turns right and raises the heading. */
  steer: number;
  boost: boolean;
}
