import { ClientState, getMessageBytes, Protocol, type Client } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { CHANNELS } from '../../control/formats/rooms/door';
import type { RoomEnd } from '../../control/formats/rooms/link';
import type { Connection } from '../rooms/guests';

/** Colyseus puts its message's kind and type before our bytes. */
export const FRAME_HEAD = 2;
const GOODBYE_MS = 2000;
/** Pings and pongs. An honest client sends one pong every three seconds. */
const MOST_PINGS_IN_A_ROW = 20;
const PING_GAP_MS = 1000;

interface SocketListener {
  /** The client has answered Colyseus's handshake. */
  onReady(): void;
  onBytes(bytes: Uint8Array): void;
  onJunk(): void;
}

/**
 * One client's socket. It hears each frame before Colyseus does, and lets through only the
 * handshake and our bytes: Colyseus would answer its other kinds at any rate, and log each fault.
 */
export class ClientSocket implements Connection {
  isReady = false;
  private readonly socket: WebSocket;
  private isClosed = false;
  private pings = { count: 0, since: 0 };

  constructor(
    private readonly client: Client,
    private readonly mostUnsentBytes: number,
    private readonly listener: SocketListener,
  ) {
    this.socket = client.ref as WebSocket;
    this.socket.on('message', (frame: Buffer) => this.hear(frame));
    this.socket.on('ping', () => this.countPing()).on('pong', () => this.countPing());
    this.socket.removeAllListeners('error').on('error', () => listener.onJunk());
  }

  send(bytes: Uint8Array): void {
    if (this.socket.bufferedAmount > this.mostUnsentBytes) return this.cut();
    this.write(CHANNELS.wire, bytes);
  }

  close(reason: RoomEnd): void {
    if (this.isClosed) return;
    this.write(CHANNELS.end, Buffer.from(reason));
    this.stopHearing();
    this.client.leave();
    const timer = setTimeout(() => this.cut(), GOODBYE_MS).unref();
    this.socket.once('close', () => clearTimeout(timer));
  }

  /** With no reason given, so the client takes it for a lost link and may come back. */
  cut(): void {
    this.stopHearing();
    this.socket.terminate();
  }

  private write(channel: number, bytes: Uint8Array): void {
    this.client.raw(getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, channel, undefined, bytes));
  }

  private stopHearing(): void {
    this.isClosed = true;
    this.client.state = ClientState.LEAVING;
  }

  private hear(frame: Buffer): void {
    if (this.isClosed) return this.socket.pause();
    if (!this.isReady && frame[0] === Protocol.JOIN_ROOM) {
      this.isReady = true;
      return this.listener.onReady();
    }
    const isWire = frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNELS.wire;
    if (this.isReady && isWire) this.listener.onBytes(frame.subarray(FRAME_HEAD));
    else this.listener.onJunk();
  }

  private countPing(): void {
    if (this.isClosed) return this.socket.pause();
    const now = performance.now();
    if (now - this.pings.since > PING_GAP_MS) this.pings = { count: 0, since: now };
    if (++this.pings.count > MOST_PINGS_IN_A_ROW) this.listener.onJunk();
  }
}
