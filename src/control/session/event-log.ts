import type { MatchEvent } from '../../model/events';

/** After a jump ahead, only the latest events still show. */
const KEPT = 64;

export interface TimedEvent {
  seconds: number;
  event: MatchEvent;
}

/** Events by number. Each reader remembers how far it has read, so none has to empty it. */
export interface EventFeed {
  /** The number of the oldest event that is still kept. */
  readonly first: number;
  /** The number that the next event will get. */
  readonly end: number;
  at(number: number): TimedEvent;
}

export class EventLog implements EventFeed {
  first = 0;
  end = 0;
  private readonly ring: TimedEvent[] = [];

  at(number: number): TimedEvent {
    return this.ring[number % KEPT];
  }

  add(event: MatchEvent, seconds: number): void {
    this.ring[this.end++ % KEPT] = { event, seconds };
    this.first = Math.max(this.first, this.end - KEPT);
  }

  forget(): void {
    this.first = this.end;
  }
}
