import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from '@colyseus/core';

/** Where Colyseus lists the rooms: in this process's memory, or in Redis for several. */
export interface Registry {
  presence: Presence;
  driver: MatchMakerDriver;
  readonly isUp: boolean;
  close(): void;
}

export function localRegistry(): Registry {
  const presence = new LocalPresence();
  return {
    presence,
    driver: new LocalDriver(),
    isUp: true,
    // Each key has a timer, which would keep the process alive.
    close: () => Object.keys(presence.hash).forEach((key) => presence.del(key)),
  };
}
