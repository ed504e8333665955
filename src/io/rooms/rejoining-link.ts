// Free of the DOM, so that Node scripts use the very link that players do.
import type { Ticket } from '../../control/formats/rooms/door';
import type { JoinRoom, RoomEnd, RoomLink, RoomListener } from '../../control/formats/rooms/link';
import { ROOM_LIMITS, type Hello } from '../../control/formats/rooms/messages';
import { Refusal } from '../../control/words/message';
import { knock } from './knock';
import { RoomSocket } from './room-socket';
import { drawToken } from './tab-token';

/** A socket takes up to this many round trips to open, where a knock takes at least one. */
const OPENING_TRIPS = 5;

const PATIENCE = {
  /** For each of the two steps of the first join. */
  joiningMs: 10_000,
  /** Twice a bad stall, and short enough to be back within two seconds of a change of network. */
  silenceMs: 1000,
  /** A knock on a dead link just hangs, so the next does not wait for it. */
  retryMs: 800,
  knockMs: 4500,
  /** The server holds the seat from when it notices, which may be ten seconds later. */
  rejoiningMs: (ROOM_LIMITS.heldSeconds + 10) * 1000,
};

export interface LinkOptions {
  /** The room server's http or https address, ending in a slash. */
  serverUrl: string;
  /** By default, the same. */
  pageUrl?: string;
  /** By default, a new one. */
  token?: string;
  patience?: Partial<typeof PATIENCE>;
}

export const refusalFor = (end: RoomEnd): Refusal => new Refusal({ key: `room.end.${end}` });

class RejoiningLink implements RoomLink {
  private socket: RoomSocket | undefined;
  private isUp = true;
  private isOver = false;
  private retries = 0;
  /** Settles the first join. */
  private opening: { resolve(): void; reject(refusal: Refusal): void } | undefined;
  /** News waits here until whoever asked for the link has got it. */
  private held: (() => void)[] | undefined = [];
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly code: string,
    readonly pageUrl: string,
    private readonly way: { serverUrl: string; hello: Hello; patience: typeof PATIENCE },
    private readonly listener: RoomListener,
  ) {}

  async open(ticket: Ticket): Promise<void> {
    await new Promise<void>((resolve, reject) => {
      this.opening = { resolve, reject };
      this.connect(ticket, this.way.patience.joiningMs);
    });
    setTimeout(() => {
      const { held } = this;
      while (held?.length) held.shift()?.();
      this.held = undefined;
    });
  }

  send(bytes: Uint8Array): void {
    this.socket?.send(bytes);
  }

  leave(): void {
    this.held?.splice(0);
    this.stop();
  }

  private stop(): void {
    this.isOver = true;
    clearTimeout(this.retry);
    this.socket?.close();
    this.socket = undefined;
  }

  private connect(ticket: Ticket, openingMs: number): void {
    const { serverUrl, patience } = this.way;
    this.socket = new RoomSocket(
      serverUrl,
      ticket,
      { ...patience, openingMs },
      { onBytes: (bytes) => this.hear(bytes), onClose: (reason) => this.onClose(reason) },
    );
  }

  private hear(bytes: Uint8Array): void {
    this.opening?.resolve();
    this.opening = undefined;
    if (!this.isUp) {
      this.isUp = true;
      clearTimeout(this.retry);
      this.tell(() => this.listener.onLink(true));
    }
    if (!this.isOver) this.tell(() => this.listener.onBytes(bytes));
  }

  private onClose(reason: RoomEnd | undefined): void {
    this.socket = undefined;
    if (this.opening) return this.opening.reject(refusalFor(reason ?? 'unreachable'));
    if (reason) return this.end(reason);
    if (!this.isUp) return;
    this.isUp = false;
    this.retries = 0;
    this.keepTrying();
    this.tell(() => this.listener.onLink(false));
  }

  /** Tries are counted, not timed: a phone that slept through its minute still gets to ask. */
  private keepTrying(): void {
    const { retryMs, rejoiningMs } = this.way.patience;
    if (this.retries++ * retryMs > rejoiningMs) return this.end('unreachable');
    this.retry = setTimeout(() => this.keepTrying(), retryMs);
    if (!this.socket) void this.rejoin();
  }

  private async rejoin(): Promise<void> {
    const { serverUrl, hello, patience } = this.way;
    const startedAt = Date.now();
    const answer = await knock(serverUrl, this.code, hello, patience.knockMs);
    if (this.isOver || this.socket || answer === 'unreachable' || answer === 'busy') return;
    // A server that has restarted does not know the code any more.
    if (typeof answer === 'string') return this.end(answer === 'unknown' ? 'ended' : answer);
    const openingMs = patience.retryMs + OPENING_TRIPS * (Date.now() - startedAt);
    this.connect(answer, Math.min(openingMs, patience.joiningMs));
  }

  private end(reason: RoomEnd): void {
    this.stop();
    this.tell(() => this.listener.onEnd(reason));
  }

  private tell(news: () => void): void {
    if (this.held) this.held.push(news);
    else news();
  }
}

/** One player's way into the rooms of one server. */
export function roomsAt(options: LinkOptions): JoinRoom {
  const { serverUrl, pageUrl = serverUrl, token = drawToken() } = options;
  const patience = { ...PATIENCE, ...options.patience };
  return async (code, greeting, listener) => {
    const hello = { ...greeting, token };
    const ticket = await knock(serverUrl, code, hello, patience.joiningMs);
    if (typeof ticket === 'string') throw refusalFor(ticket);
    const way = { serverUrl, hello, patience };
    const link = new RejoiningLink(ticket.code, ticket.pageUrl ?? pageUrl, way, listener);
    await link.open(ticket);
    return link;
  };
}
