import type { IncomingMessage, RequestListener, Server } from 'node:http';
import { matchMaker, Server as Colyseus } from '@colyseus/core';
import type { DoorAnswer } from '../../control/formats/rooms/door';
import { TICKS_PER_SECOND } from '../../model/state';
import { clientAddress } from '../client-address';
import { Codes } from './codes';
import { roomsDoor } from './door';
import { HostedRoom, type Premises } from './hosted-room';
import { HOSTING_LIMITS, type HostingLimits } from './limits';
import { Metronome, type ClockReading } from './metronome';
import { Reception, ROOM_TYPE } from './reception';
import { localRegistry, type Registry } from './registry';
import { TicketTransport } from './transport';

const CHORES_MS = 30_000;
const OK = 200;
/** Tells a proxy to try another process. */
const UNAVAILABLE = 503;

export interface RoomServerOptions {
  limits?: Partial<HostingLimits>;
  /** For one of several processes. Clients open their sockets to `publicAddress`. */
  shared?: { redisUrl: string; publicAddress: string };
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  proxies?: number;
  /** The address for guests, if that of a page at `origin` would not do. */
  guestUrl?(origin: string): string | undefined;
  /** Rooms then move only by `tick`. */
  hasManualClock?: boolean;
  report?(error: unknown): void;
}

const ignore = (): void => {};
const notFound: RequestListener = (_, response) => void response.writeHead(404).end();

/** This process's rooms. Colyseus's matchmaker is a global, so close one before starting the next. */
export class RoomServer {
  /** Kept once `drain` or `close` has ended the last room. */
  readonly closed: Promise<void>;
  private readonly rooms = new Set<HostedRoom>();
  private readonly transport = new TicketTransport();
  private readonly metronome = new Metronome(() => this.tick());
  private readonly limits: HostingLimits;
  private readonly report: (error: unknown) => void;
  private readonly codes: Codes;
  private readonly reception: Reception;
  private chores: NodeJS.Timeout | undefined;
  private ticksToClosing = Infinity;
  private onDrained = ignore;

  /** Hosts rooms on `server`, in front of whatever it already answers. */
  static async start(server: Server, options: RoomServerOptions = {}): Promise<RoomServer> {
    const registry = options.shared
      ? await (
          await import(/* webpackChunkName: 'redis' */ './redis-registry')
        ).redisRegistry(options.shared.redisUrl)
      : localRegistry();
    const rooms = new RoomServer(registry, options);
    await rooms.startColyseus();
    rooms.attach(server);
    return rooms;
  }

  private constructor(
    private readonly registry: Registry,
    private readonly options: RoomServerOptions,
  ) {
    this.limits = { ...HOSTING_LIMITS, ...options.limits };
    this.report = options.report ?? console.error;
    this.codes = new Codes(registry.claims, this.limits.codeSeconds);
    this.reception = new Reception(this.codes, this.limits);
    const drained = new Promise<void>((resolve) => (this.onDrained = resolve));
    this.closed = drained.then(() => this.stopColyseus());
  }

  /** Offers the same rooms on one more server. */
  attach(server: Server): void {
    const [next = notFound] = server.listeners('request') as RequestListener[];
    const door = roomsDoor(
      {
        greetingBytes: this.limits.greetingBytes,
        health: () => ({
          status: this.reception.isClosing || !this.registry.isUp ? UNAVAILABLE : OK,
          body: this.health(),
        }),
        greet: (name, greeting, request) => this.greet(name, greeting, request),
      },
      next,
    );
    server.removeListener('request', next).on('request', door);
    this.transport.attach(server);
  }

  health(): { rooms: number; players: number } {
    const players = [...this.rooms].reduce((sum, { rules }) => sum + rules.connected, 0);
    return { rooms: this.rooms.size, players };
  }

  readClock(): ClockReading {
    return this.metronome.read();
  }

  tick(): void {
    for (const room of this.rooms) room.tick();
    if (--this.ticksToClosing <= 0) void this.close();
  }

  /** Opens no more rooms, closes those between matches, and lets the others finish for a while. */
  drain(): Promise<void> {
    this.reception.isClosing = true;
    const ticks = this.limits.drainSeconds * TICKS_PER_SECOND;
    this.ticksToClosing = Math.min(this.ticksToClosing, ticks);
    for (const room of this.rooms) room.windDown();
    if (this.rooms.size === 0) this.onDrained();
    return this.closed;
  }

  /** Ends every room now. The http servers are left to whoever owns them. */
  close(): Promise<void> {
    for (const room of this.rooms) room.close('closing');
    return this.drain();
  }

  private async startColyseus(): Promise<void> {
    const { limits, report, transport, options } = this;
    const premises: Premises = {
      limits,
      report,
      onOpen: (room) => this.onOpen(room),
      onClose: (room) => this.onClose(room),
    };
    new Colyseus({
      transport,
      presence: this.registry.presence,
      driver: this.registry.driver,
      publicAddress: options.shared?.publicAddress,
      gracefullyShutdown: false,
      logger: { debug: ignore, trace: ignore, info: ignore, warn: console.warn, error: report },
    });
    matchMaker.defineRoomType(ROOM_TYPE, HostedRoom, { premises } as never);
    await matchMaker.accept();
    const everyMs = Math.min(CHORES_MS, (limits.codeSeconds * 1000) / 3);
    this.chores = setInterval(() => void this.doChores().catch(report), everyMs);
  }

  private async stopColyseus(): Promise<void> {
    clearInterval(this.chores);
    this.transport.shutdown();
    if (this.registry.isUp) await matchMaker.gracefullyShutdown();
    this.registry.close();
  }

  private async doChores(): Promise<void> {
    this.reception.forgetOldAddresses();
    if (!this.registry.isUp) return;
    await Promise.all([...this.rooms].map(({ roomId }) => this.codes.renew(roomId)));
    // Redis may have restarted empty, or another process have died.
    await matchMaker.restoreMissingRoomCaches();
    await matchMaker.healthCheckAllProcesses();
  }

  private onOpen(room: HostedRoom): void {
    this.rooms.add(room);
    if (!this.options.hasManualClock) this.metronome.start();
    if (this.reception.isClosing) room.windDown();
  }

  private onClose(room: HostedRoom): void {
    this.rooms.delete(room);
    this.reception.onRoomClosed(room.roomId);
    if (this.rooms.size > 0) return;
    this.metronome.stop();
    if (this.reception.isClosing) this.onDrained();
  }

  private async greet(
    name: string,
    greeting: unknown,
    request: IncomingMessage,
  ): Promise<{ status: number; body: DoorAnswer }> {
    const { reception, options } = this;
    if (!this.registry.isUp) return { status: UNAVAILABLE, body: { end: 'unreachable' } };
    const obstacle = name === 'new' && reception.obstacle;
    if (obstacle) return { status: UNAVAILABLE, body: { end: obstacle } };
    try {
      const address = clientAddress(request, options.proxies ?? 0);
      const ticket = await (name === 'new'
        ? reception.open(greeting, address)
        : reception.join(name, greeting, address));
      if (typeof ticket === 'string') return { status: OK, body: { end: ticket } };
      const pageUrl = options.guestUrl?.(request.headers.origin ?? '');
      return { status: OK, body: { ...ticket, pageUrl } };
    } catch (error) {
      this.report(error);
      return { status: UNAVAILABLE, body: { end: 'unreachable' } };
    }
  }
}
