import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from '@colyseus/core';
import type { Claims } from './codes';
import { LocalClaims } from './local-claims';

/** Where Colyseus lists the rooms: in this process's memory, or in Redis for several. */
export interface Registry {
  presence: Presence;
  driver: MatchMakerDriver;
  claims: Claims;
  readonly isUp: boolean;
  close(): void;
}

export function localRegistry(): Registry {
  return {
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    claims: new LocalClaims(),
    isUp: true,
    close: () => {},
  };
}
