import type { Hello, RoomChoice, Roster } from '../../control/formats/rooms/messages';
import { ROOM_PARTY } from '../../control/session/choice';
import { isMatchOver } from '../../control/session/session';
import type { Person } from './guests';
import { Seating } from './seating';

/** For a founder who names no match. */
const PLAIN_CHOICE: RoomChoice = { ...ROOM_PARTY, arena: 'canyon', difficulty: 'easy' };

/** These three draw a party's rounds. Its bots and pick-ups may change on the way. */
const isSameGame = (one: RoomChoice, other: RoomChoice): boolean =>
  one.mode === other.mode && one.arena === other.arena && one.length === other.length;

/** What a room is playing, and what a start will play next. */
export class Programme {
  choice: RoomChoice;
  seating: Seating;
  heatNumber = 0;
  private seed: number;
  /** The match that a restart has wiped, until the countdown ends or anyone comes or goes. */
  private wiped: Seating | undefined;

  constructor({ choice = PLAIN_CHOICE, seed = 0 }: Hello) {
    this.choice = choice;
    this.seed = seed;
    this.seating = new Seating(true, { choice, seed, people: [] });
  }

  get phase(): Roster['phase'] {
    if (this.seating.isLobby) return 'lobby';
    return isMatchOver(this.seating.heat.state) ? 'results' : 'match';
  }

  get canUndo(): boolean {
    return this.wiped !== undefined;
  }

  open(isLobby: boolean, people: readonly Person[]): void {
    const { choice, seed, seating } = this;
    const isRestart = !isLobby && this.phase === 'match';
    this.wiped = isRestart ? (this.wiped ?? seating) : undefined;
    const sequel = !isLobby && isSameGame(seating.bill.choice, choice) ? seating.sequel : undefined;
    if (!isLobby && !sequel) this.seed = (seed + 1) >>> 0;
    this.seating = new Seating(isLobby, { seed, ...sequel, choice, people }, seating);
    this.heatNumber++;
  }

  undo(): void {
    const { wiped } = this;
    if (!wiped) return;
    // Or else the party would come back only to end after this round.
    if (wiped.bill.leg) this.choice = wiped.bill.choice;
    this.seating = wiped;
    this.wiped = undefined;
    this.heatNumber++;
  }

  forgetWiped(): void {
    this.wiped = undefined;
  }
}
