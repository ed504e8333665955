import type { Server } from 'node:http';
import type { ServerOptions } from 'node:https';

/** For a handshake or a request to arrive whole. */
export const PATIENCE_MILLISECONDS = 10_000;
/** A download gets longer, since a phone may walk out of the Wi-Fi and back. */
const STALL_FACTOR = 3;
const CHECKS_IN_PATIENCE = 10;

/** A server that hangs up on silent clients, each of which would hold a file open for minutes. */
export function impatient<Kind extends Server>(
  create: (limits: ServerOptions) => Kind,
  patience = PATIENCE_MILLISECONDS,
): Kind {
  const server = create({
    handshakeTimeout: patience,
    headersTimeout: patience,
    requestTimeout: patience,
    connectionsCheckingInterval: patience / CHECKS_IN_PATIENCE,
  });
  return server.setTimeout(patience * STALL_FACTOR);
}
