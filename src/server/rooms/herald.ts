import type { RoomNews } from '../../control/formats/rooms/messages';
import { RelayWriter, writeJson } from '../../control/formats/rooms/wire';
import type { Guest, Guests } from './guests';
import { tellPadStatus } from './pads';
import type { Programme } from './programme';

const NO_TICKS = new RelayWriter(0);

/** Tells a room's guests how it stands. */
export class Herald {
  private sentRoster = '';

  constructor(
    private readonly guests: Guests,
    private readonly programme: Programme,
    private readonly room: { readonly ticks: number; readonly isLocked: boolean },
  ) {}

  send(guests: readonly Guest[], news: RoomNews): void {
    const bytes = writeJson(news);
    for (const { connection } of guests) connection?.send(bytes);
  }

  /** A pad hears no ticks, so an empty relay is its sign that the link is alive. */
  sendStatus(pad: Guest): void {
    tellPadStatus(pad, this.programme.seating);
    this.relayTo(pad, NO_TICKS);
  }

  /** Unless it is `owed` to someone, only if it has changed. */
  sendRoster(owed: readonly Guest[] = []): void {
    const { guests, room } = this;
    const { heatNumber, canUndo, phase, choice, seating } = this.programme;
    const shared = {
      heat: heatNumber,
      host: guests.hostAt(room.ticks)?.id ?? -1,
      isLocked: room.isLocked,
      canUndo,
      phase,
      choice,
      leg: seating.bill.leg,
      members: guests.members(),
      seats: seating.describe(),
    };
    const text = JSON.stringify(shared);
    for (const guest of text === this.sentRoster ? owed : guests.all) {
      this.send([guest], { type: 'roster', roster: { ...shared, you: guest.id } });
    }
    this.sentRoster = text;
  }

  sendState(guests: readonly Guest[]): void {
    const { heatNumber, seating } = this.programme;
    const { state, relay } = seating.heat;
    this.sendRoster(guests);
    const viewers = guests.filter(({ role }) => role !== 'pad');
    this.send(viewers, { type: 'state', heat: heatNumber, state, commands: relay.last });
    for (const pad of guests.filter(({ role }) => role === 'pad')) {
      pad.sentStatus = undefined;
      this.sendStatus(pad);
    }
  }

  /** It goes out even with no ticks in it, as the sign that the link is alive. */
  relay(): void {
    const { relay } = this.programme.seating.heat;
    for (const guest of this.guests.all) if (guest.role !== 'pad') this.relayTo(guest, relay);
    relay.clear();
  }

  private relayTo(guest: Guest, relay: RelayWriter): void {
    const { echo, connection } = guest;
    const { ticks } = this.room;
    connection?.send(relay.write(echo && { stamp: echo.stamp, ticksAgo: ticks - echo.tick }));
    guest.echo = undefined;
  }
}
