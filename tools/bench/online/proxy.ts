import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, randomBetween } from '../../../src/model/random';

const LOOPBACK = '127.0.0.1';
const DRAIN_MS = 500;

/** The round trip is `pingMs`, give or take up to `jitterMs`. */
export interface Delay {
  pingMs: number;
  jitterMs: number;
}

/** `reset` closes connections, and both ends know. `silence` swallows them, and neither does. */
export type Outage = 'reset' | 'silence';

let proxies = 0;

/** One player's way to a port on loopback. It passes TCP on in order, and late. */
export class Proxy {
  readonly bytes = { up: 0, down: 0 };
  private readonly listener = createServer({ noDelay: true }, (client) => this.accept(client));
  private readonly random = createRandom(++proxies);
  private readonly sockets = new Set<Socket>();
  /** They stay so after the outage, as they do when a phone has changed networks. */
  private readonly silenced = new WeakSet<Socket>();
  private outage: Outage | undefined;
  private stalledUntil = 0;

  private constructor(
    private readonly serverPort: number,
    private readonly delay: Delay,
  ) {}

  static async open(serverPort: number, delay: Delay): Promise<Proxy> {
    const proxy = new Proxy(serverPort, delay);
    await once(proxy.listener.listen(0, LOOPBACK), 'listening');
    return proxy;
  }

  get port(): number {
    return (this.listener.address() as AddressInfo).port;
  }

  /** Holds everything back, and then delivers it at once. */
  stall(ms: number): void {
    this.stalledUntil = performance.now() + ms;
  }

  cut(outage: Outage): void {
    this.outage = outage;
    for (const socket of this.sockets) this.sever(socket);
  }

  mend(): void {
    this.outage = undefined;
  }

  /** Closes, once what is on its way has had time to arrive. */
  async drain(): Promise<void> {
    await sleep(DRAIN_MS);
    this.cut('reset');
    this.listener.close();
  }

  private sever(socket: Socket): void {
    if (this.outage === 'reset') socket.destroy();
    else this.silenced.add(socket);
  }

  private keep(socket: Socket): Socket {
    this.sockets.add(socket);
    // A socket that fails also closes, and that is what is passed on.
    return socket.on('error', () => undefined).on('close', () => this.sockets.delete(socket));
  }

  private accept(client: Socket): void {
    this.keep(client);
    if (this.outage) return this.sever(client.resume());
    const server = this.keep(connect({ port: this.serverPort, host: LOOPBACK, noDelay: true }));
    // Loopback has shaken hands at once, which takes a real link a round trip.
    this.carry(client, server, 'up', performance.now() + 1.5 * this.delay.pingMs);
    this.carry(server, client, 'down', 0);
  }

  private carry(from: Socket, to: Socket, way: 'up' | 'down', notBefore: number): void {
    const queue: { due: number; chunk: Buffer | undefined }[] = [];
    const deliver = (): void => {
      for (; queue.length > 0; queue.shift()) {
        const [{ due, chunk }] = queue;
        const wait = Math.max(due, notBefore, this.stalledUntil) - performance.now();
        // Timers count whole milliseconds.
        if (wait > 0.5) return void setTimeout(deliver, Math.round(wait));
        if (this.silenced.has(from)) continue;
        if (chunk) to.write(chunk);
        else to.end();
      }
    };
    const post = (chunk?: Buffer): void => {
      const { pingMs, jitterMs } = this.delay;
      const due =
        performance.now() + (pingMs + randomBetween(this.random, -jitterMs, jitterMs)) / 2;
      this.bytes[way] += chunk?.length ?? 0;
      if (queue.push({ due, chunk }) === 1) deliver();
    };
    from.on('data', post).on('close', () => post());
  }
}
