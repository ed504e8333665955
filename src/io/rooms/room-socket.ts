// By deep path: the SDK's index also brings its accounts, matchmaking and prediction.
import { Room as ColyseusRoom } from '@colyseus/sdk/Room';
import { NoneSerializer } from '@colyseus/sdk/serializer/NoneSerializer';
import { registerSerializer } from '@colyseus/sdk/serializer/Serializer';
import { CHANNELS, type Ticket } from '../../control/formats/rooms/door';
import { ROOM_ENDS, type RoomEnd } from '../../control/formats/rooms/link';

const CHECKS_IN_PATIENCE = 8;
/** After a pause of the page itself, a timer may run before the messages that came meanwhile. */
const FEWEST_SILENT_CHECKS = 3;
const TOO_BIG = 1009;

registerSerializer('none', NoneSerializer);

interface SocketListener {
  onBytes(bytes: Uint8Array): void;
  /** The last call. With no reason, the link has been lost. */
  onClose(reason?: RoomEnd): void;
}

function socketUrl(serverUrl: string, { host, path }: Ticket): string {
  return new URL(host ? `//${host}/${path}` : path, serverUrl).href.replace(/^http/, 'ws');
}

/** One socket to a room. A room speaks 50 times a second, so silence means that the link is dead. */
export class RoomSocket {
  private readonly room = new ColyseusRoom('');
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
    const { room } = this;
    room.reconnection.enabled = false;
    room.onMessage(CHANNELS.wire, (bytes: Uint8Array) => this.hear(bytes));
    room.onMessage(CHANNELS.end, (told: unknown) =>
      this.end(ROOM_ENDS.find((name) => name === told) ?? 'ended'),
    );
    room.onError(() => this.end());
    room.onLeave((code) => this.end(code === TOO_BIG ? 'rude' : undefined));
    room.connect(socketUrl(serverUrl, ticket), {});
    this.watch();
  }

  send(bytes: Uint8Array): void {
    if (this.wasHeard && this.room.connection.isOpen) this.room.sendBytes(CHANNELS.wire, bytes);
  }

  /** What has been sent still goes out. The listener hears no more. */
  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.watchdog);
    this.room.connection.close();
  }

  private hear(bytes: Uint8Array): void {
    if (this.isClosed) return;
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
