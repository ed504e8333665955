/** What one process takes on. docs/hosting.md states these beside a room's own limits. */
export const HOSTING_LIMITS = {
  rooms: 100,
  /** Open at once. The limits on an address leave room for a school behind it. */
  roomsPerAddress: 20,
  newRoomsPerMinute: 30,
  joinsPerMinute: 300,
  guessesPerMinute: 30,
  greetingBytes: 2048,
  /** Waiting for one client, beyond what the system holds. */
  unsentBytes: 256 * 1024,
  /** How long a place, or a new room, waits for its socket. */
  ticketSeconds: 15,
  /** How long a code is known to have ended, and stays out of use. */
  codeSeconds: 3600,
  /** How long matches may play on once the server has been told to stop. */
  drainSeconds: 300,
};

export type HostingLimits = typeof HOSTING_LIMITS;
