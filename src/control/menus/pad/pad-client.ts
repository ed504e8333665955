import { signal } from '@preact/signals-core';
import type { JoinRoom, RoomEnd, RoomLink } from '../../formats/rooms/link';
import {
  PAD_RELEASE,
  type Member,
  type Outfit,
  type RoomRequest,
  type Roster,
} from '../../formats/rooms/messages';
import type { PadEvent, PadStatus, Thumbs } from '../../formats/rooms/pad-messages';
import { NewsReader, writeJson, writeThumbs } from '../../formats/rooms/wire';
import { ServerClock } from '../../session/server-clock';

/** A change goes out at once, but no faster than a room takes messages; and all goes out again soon. */
const GAP_MS = { least: 12, most: 200 };

export interface PadClientOptions {
  join: JoinRoom;
  /** Milliseconds that never go back. */
  clock(): number;
  outfit(): Outfit;
  onEvent(event: PadEvent): void;
  onEnd(reason: RoomEnd): void;
}

/** A pad's line to its room. Whatever reads it follows its changes. */
export class PadClient {
  readonly roster = signal<Roster>();
  readonly status = signal<PadStatus>();
  readonly isUp = signal(true);
  private readonly reader = new NewsReader();
  private readonly serverClock: ServerClock;
  private sent = { at: -Infinity, text: '' };

  static async enter(
    code: string,
    at: number | undefined,
    options: PadClientOptions,
  ): Promise<PadClient> {
    const hello = { ...options.outfit(), release: PAD_RELEASE, role: 'pad', at } as const;
    const link = await options.join(code, hello, {
      onBytes: (bytes) => client.hear(bytes),
      onLink(isUp) {
        client.isUp.value = isUp;
        // The link greets with the outfit that it first had.
        if (isUp) client.dress();
      },
      onEnd: options.onEnd,
    });
    const client: PadClient = new PadClient(link, options);
    return client;
  }

  private constructor(
    private readonly link: RoomLink,
    private readonly options: PadClientOptions,
  ) {
    this.serverClock = new ServerClock(options.clock);
  }

  get code(): string {
    return this.link.code;
  }

  get pingMs(): number {
    return this.serverClock.pingMs;
  }

  get member(): Member | undefined {
    const roster = this.roster.value;
    return roster?.members.find(({ id }) => id === roster.you);
  }

  /** -1 while it has none. */
  get car(): number {
    const roster = this.roster.value;
    return roster?.seats.findIndex(({ member }) => member === roster.you) ?? -1;
  }

  get isHost(): boolean {
    const roster = this.roster.value;
    return roster !== undefined && roster.you === roster.host;
  }

  /** Call it on every touch, and often between. It reads the thumbs only when it could send them. */
  sendThumbs(read: () => Thumbs): void {
    const now = this.options.clock();
    if (now - this.sent.at < GAP_MS.least) return;
    const thumbs = read();
    const text = String(writeThumbs(0, thumbs));
    if (text === this.sent.text && now - this.sent.at < GAP_MS.most) return;
    this.sent = { at: now, text };
    this.link.send(writeThumbs(this.serverClock.stamp, thumbs));
  }

  ask(request: RoomRequest): void {
    this.link.send(writeJson(request));
  }

  dress(): void {
    this.ask({ type: 'dress', outfit: this.options.outfit() });
  }

  leave(): void {
    this.ask({ type: 'leave' });
    this.link.leave();
  }

  private hear(bytes: Uint8Array): void {
    const news = this.reader.read(bytes);
    if (news.type === 'roster') this.roster.value = news.roster;
    if (news.type === 'status') this.status.value = news.status;
    if (news.type === 'event') this.options.onEvent(news.event);
    if (news.type === 'relay' && news.echo)
      this.serverClock.hear(news.echo.stamp, 0, news.echo.ticksAgo);
  }
}
