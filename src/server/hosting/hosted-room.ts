import { Room as ColyseusRoom, type Client } from '@colyseus/core';
import { CHANNELS } from '../../control/formats/rooms/door';
import type { RoomEnd } from '../../control/formats/rooms/link';
import type { Hello } from '../../control/formats/rooms/messages';
import { TICKS_PER_SECOND } from '../../model/state';
import { Room } from '../rooms/room';
import { ClientSocket } from './client-socket';
import type { HostingLimits } from './limits';

/** Colyseus has no state of ours to patch, and with no rate at all it would wake every 17 ms. */
const IDLE_PATCH_MS = 3_600_000;
/** A match that ends while the server is stopping still gets to show its result. */
const LAST_RESULT_TICKS = 10 * TICKS_PER_SECOND;
const JUNK = new Uint8Array();

/** What the rooms of one process share. */
export interface Premises {
  limits: HostingLimits;
  onOpen(room: HostedRoom): void;
  onClose(room: HostedRoom): void;
  report(error: unknown): void;
}

/** A greeting that a room has agreed to. Later ones have higher numbers. */
export interface Admission {
  hello: Hello;
  number: number;
}

/** A room's rules on Colyseus's sockets. Whatever goes wrong in it stays in it. */
export class HostedRoom extends ColyseusRoom {
  override autoDispose = false;
  override patchRate = IDLE_PATCH_MS;
  rules!: Room;
  private premises!: Premises;
  private readonly sockets = new Map<Client, Admission & { socket: ClientSocket; tick: number }>();
  private admissions = 0;
  private ticks = 0;
  private wasJoined = false;
  private isClosed = false;
  private lastResultTicks: number | undefined;

  override onCreate(options: { code: string; hello: Hello; premises: Premises }): void {
    this.roomId = options.code;
    this.rules = new Room(options.hello);
    this.premises = options.premises;
    this.seatReservationTimeout = this.premises.limits.ticketSeconds;
    // ClientSocket has dealt with these, but Colyseus hangs up on a type that has no handler.
    this.onMessageBytes(CHANNELS.wire, () => {});
  }

  /** Any process may call this. With `seatedOnly`, a stranger learns nothing of the room. */
  admit(hello: Hello, seatedOnly: boolean): Admission | RoomEnd {
    // The founder's comes once Colyseus has made the room, which until then cannot be closed.
    if (this.admissions++ === 0) this.premises.onOpen(this);
    if (seatedOnly && !this.rules.holdsSeatFor(hello)) return 'busy';
    if (this.isClosed) return 'ended';
    return this.rules.refusalOf(hello) ?? { hello, number: this.admissions };
  }

  override onJoin(client: Client, admission: Admission): void {
    const guarded = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        this.premises.report(error);
        socket.close('rude');
      }
    };
    const socket: ClientSocket = new ClientSocket(client, this.premises.limits.unsentBytes, {
      onReady: () => guarded(() => this.seat(socket, admission)),
      onBytes: (bytes) => guarded(() => this.rules.receive(socket, bytes)),
      onJunk: () => {
        guarded(() => this.rules.receive(socket, JUNK));
        socket.close('rude');
      },
    });
    this.sockets.set(client, { ...admission, socket, tick: this.ticks });
  }

  override onLeave(client: Client): void {
    const socket = this.sockets.get(client)?.socket;
    this.sockets.delete(client);
    if (socket) this.rules.drop(socket);
  }

  /** Without this, Colyseus would end every room for one room's error. */
  override onUncaughtException(error: Error): void {
    this.premises.report(error);
  }

  tick(): void {
    try {
      this.ticks++;
      this.rules.tick();
      this.keepHouse();
    } catch (error) {
      this.premises.report(error);
      this.close('ended');
    }
  }

  /** Closes the room as soon as it has no match to finish. */
  windDown(): void {
    this.lastResultTicks ??= LAST_RESULT_TICKS;
    if (this.rules.phase !== 'match') this.close('closing');
  }

  /** It asks nothing of the rules, which may be what has failed. */
  close(reason: RoomEnd): void {
    if (this.isClosed) return;
    this.isClosed = true;
    for (const { socket } of this.sockets.values()) socket.close(reason);
    this.premises.onClose(this);
    this.disconnect().catch(this.premises.report);
  }

  private seat(socket: ClientSocket, { hello, number }: Admission): void {
    // A socket that its client gave up on can still arrive, after the one that took its place.
    const isOvertaken = [...this.sockets.values()].some(
      (other) => other.socket.isReady && other.hello.token === hello.token && other.number > number,
    );
    if (isOvertaken) return socket.close('replaced');
    if (this.isClosed) return socket.close('ended');
    this.wasJoined = true;
    this.rules.join(socket, hello);
  }

  private keepHouse(): void {
    const { isEmpty, phase } = this.rules;
    const ticketTicks = this.premises.limits.ticketSeconds * TICKS_PER_SECOND;
    if (isEmpty && (this.wasJoined || this.ticks >= ticketTicks)) return this.close('ended');
    if (this.lastResultTicks !== undefined && phase !== 'match') {
      if (phase === 'lobby' || --this.lastResultTicks <= 0) return this.close('closing');
    }
    if (this.ticks % TICKS_PER_SECOND !== 0) return;
    for (const { socket, tick } of this.sockets.values()) {
      if (!socket.isReady && this.ticks - tick >= ticketTicks) socket.cut();
    }
  }
}
