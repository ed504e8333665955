import type { RoomRequest, Roster } from '../../formats/rooms/messages';
import type { Viewpoint } from '../../input/pointing';
import type { Sitter } from './couch';

/** A room hangs up on many more requests than this pace gives. */
const REPORT_MS = 200;
const HUNDREDTHS = 100;

export interface BigScreenNeeds {
  couch: { readonly people: readonly Sitter[] };
  viewpoint(): Readonly<Viewpoint>;
}

/** Tells a room who holds this screen's gamepads and keys, and how its camera stands for the pads. */
export class BigScreen {
  /** What was last said of each slot, and of the view. */
  private readonly told = new Map<number | 'view', string>();
  private reportedAt = -Infinity;

  constructor(
    private readonly needs: BigScreenNeeds,
    private readonly ask: (request: RoomRequest) => void,
  ) {}

  get people(): readonly Sitter[] {
    return this.needs.couch.people;
  }

  /** Call it often. `now` is in milliseconds. */
  report({ you, members }: Roster, now: number): void {
    if (now - this.reportedAt < REPORT_MS) return;
    this.reportedAt = now;
    const here = members.filter(({ at }) => at === you);
    if (here.some(({ role }) => role === 'pad')) this.tellView();

    for (const { slot } of here) {
      if (slot === undefined || this.people.some(({ id }) => id === slot)) continue;
      if (this.tell(slot, { type: 'stand', slot })) return;
    }
    for (const { id: slot, name, body, paint, device } of this.people) {
      // Whoever has lost their gamepad keeps a seat, but is not given one.
      if (device === undefined) continue;
      if (this.tell(slot, { type: 'sit', slot, outfit: { name, body, paint } })) return;
    }
  }

  /** What was said while the link was down is lost. */
  startOver(): void {
    this.told.clear();
  }

  private tellView(): void {
    const { x, y, z, azimuth, pitch, distance } = this.needs.viewpoint();
    const view = { x, y, z, azimuth, pitch, distance };
    for (const name of Object.keys(view) as (keyof Viewpoint)[])
      view[name] = Math.round(view[name] * HUNDREDTHS) / HUNDREDTHS;
    this.tell('view', { type: 'view', view });
  }

  /** Returns whether it was news. */
  private tell(subject: number | 'view', request: RoomRequest): boolean {
    const text = JSON.stringify(request);
    if (this.told.get(subject) === text) return false;
    this.told.set(subject, text);
    this.ask(request);
    return true;
  }
}
