// Colyseus's SDK weighs 44 KB, which is more than a whole pad, and a room needs only three of its frames.
import NodeSocket from 'ws';
import { CHANNELS, type Ticket } from '../../control/formats/rooms/door';
import { ROOM_ENDS, type RoomEnd } from '../../control/formats/rooms/link';

/** The first byte of a frame, from Colyseus's `Protocol`. A channel's number follows `bytes`. */
const FRAME_KINDS = { join: 10, error: 11, bytes: 17 } as const;

const CHECKS_IN_PATIENCE = 8;
/** After a pause of the page itself, a timer may run before the messages that came meanwhile. */
const FEWEST_SILENT_CHECKS = 3;
const TOO_BIG = 1009;

interface SocketListener {
  onBytes(bytes: Uint8Array): void;
  /** The last call. With no reason, the link has been lost. */
  onClose(reason?: RoomEnd): void;
}

function socketUrl(serverUrl: string, { host, path }: Ticket): string {
  return new URL(host ? `//${host}/${path}` : path, serverUrl).href.replace(/^http/, 'ws');
}

/** One socket to a room. A room speaks many times a second, so silence means that the link is dead. */
export class RoomSocket {
  private readonly socket: WebSocket;
  private isClosed = false;
  private wasHeard = false;
  private heardAt = Date.now();
  private silentChecks = 0;
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(
    serverUrl: string,
    ticket: Ticket,
    private readonly patience: { openingMs: number; silenceMs: number },
    private readonly listener: SocketListener,
  ) {
    // Node 20 has none of its own.
    const Socket = globalThis.WebSocket ?? NodeSocket;
    this.socket = new Socket(socketUrl(serverUrl, ticket));
    this.socket.binaryType = 'arraybuffer';
    this.socket.onmessage = ({ data }) => this.hear(new Uint8Array(data));
    this.socket.onerror = () => this.end();
    this.socket.onclose = ({ code }) => this.end(code === TOO_BIG ? 'rude' : undefined);
    this.watch();
  }

  send(bytes: Uint8Array): void {
    const { socket } = this;
    if (this.wasHeard && socket.readyState === socket.OPEN)
      socket.send(Uint8Array.of(FRAME_KINDS.bytes, CHANNELS.wire, ...bytes));
  }

  /** What has been sent still goes out. The listener hears no more. */
  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.watchdog);
    this.socket.close();
  }

  private hear(frame: Uint8Array): void {
    if (this.isClosed) return;
    const [kind, channel] = frame;
    if (kind === FRAME_KINDS.join) return this.socket.send(Uint8Array.of(kind));
    if (kind === FRAME_KINDS.error) return this.end();
    if (kind !== FRAME_KINDS.bytes) return;
    const bytes = frame.subarray(2);
    if (channel === CHANNELS.end) {
      const told = new TextDecoder().decode(bytes);
      return this.end(ROOM_ENDS.find((name) => name === told) ?? 'ended');
    }
    this.wasHeard = true;
    this.heardAt = Date.now();
    this.silentChecks = 0;
    this.listener.onBytes(bytes);
  }

  private watch(): void {
    const { openingMs, silenceMs } = this.patience;
    this.watchdog = setTimeout(() => {
      const isOverdue = Date.now() - this.heardAt >= (this.wasHeard ? silenceMs : openingMs);
      if (++this.silentChecks >= FEWEST_SILENT_CHECKS && isOverdue) this.end();
      else this.watch();
    }, silenceMs / CHECKS_IN_PATIENCE);
  }

  private end(reason?: RoomEnd): void {
    if (this.isClosed) return;
    this.close();
    this.listener.onClose(reason);
  }
}
