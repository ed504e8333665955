import { fieldsOf } from '../../control/formats/fields';
import type { Ticket } from '../../control/formats/rooms/door';
import { ROOM_ENDS, type RoomEnd } from '../../control/formats/rooms/link';
import type { Hello } from '../../control/formats/rooms/messages';

/** Asks a room server for a place in a room, or with no code in a new one. It never throws. */
export async function knock(
  serverUrl: string,
  code: string | undefined,
  hello: Hello,
  timeoutMs: number,
): Promise<Ticket | RoomEnd> {
  try {
    const url = new URL(`rooms/${encodeURIComponent(code ?? 'new')}`, serverUrl);
    const signal = AbortSignal.timeout(timeoutMs);
    // As plain text, so that another origin needs no preflight.
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(hello), signal });
    const answer: unknown = await response.json();
    const { path, end } = fieldsOf(answer);
    if (typeof path === 'string') return answer as Ticket;
    return ROOM_ENDS.find((name) => name === end) ?? 'unreachable';
  } catch {
    return 'unreachable';
  }
}
