import type { IncomingMessage, Server } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { ROOM_LIMITS } from '../../control/formats/rooms/messages';
import { FRAME_HEAD } from './client-socket';

const TICKET_PATH = /^(?:\/[\w.~-]+)+\/([A-Z]+)\?sessionId=([\w-]+)$/;

function hasTicket({ url = '', socket }: IncomingMessage): boolean {
  const [, code, sessionId] = TICKET_PATH.exec(url) ?? [];
  if (code && matchMaker.getLocalRoomById(code)?.hasReservedSeat(sessionId)) return true;
  socket.destroy();
  return false;
}

/** Colyseus's sockets, on servers that it does not own, for those who hold a ticket. */
export class TicketTransport extends WebSocketTransport {
  constructor() {
    super({ noServer: true, maxPayload: FRAME_HEAD + ROOM_LIMITS.messageBytes });
  }

  attach(server: Server): void {
    this.attachToServer(server, { filter: hasTicket });
  }

  override shutdown(): void {
    clearInterval(this.pingInterval);
    this.wss.close();
  }
}
