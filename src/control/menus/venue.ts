import { signal, type Signal } from '@preact/signals-core';
import type { ArenaId } from '../../model/setup';
import { openBackdrop } from '../session/backdrop';
import type { Session } from '../session/session';
import type { Notices } from './notices';
import type { Ports } from './ports';
import type { ScreenStack } from './screen-stack';

interface VenueNeeds extends Pick<Ports, 'showArena' | 'prepareArena'> {
  screens: ScreenStack;
  notices: Notices;
}

/** The arena that is on the stage, and the bots who play in it between matches. */
export class Venue {
  private readonly bots: Signal<Session>;
  /** Counts requests for an arena, so that a slow one gives way to a later one. */
  private requests = 0;

  constructor(
    private readonly needs: VenueNeeds,
    arena: ArenaId,
    private readonly seed: number,
  ) {
    this.bots = signal(openBackdrop(arena, seed));
  }

  get backdrop(): Session {
    return this.bots.value;
  }

  get arena(): ArenaId {
    return this.backdrop.state.setup.arena;
  }

  /** Puts an arena on the stage, then goes on if the player is still waiting for it. */
  visit(arena: ArenaId, onArrival?: () => void): Promise<void> {
    return this.needs.notices.attempt(async () => {
      const hasLeft = this.needs.screens.watchForLeaving();
      if ((await this.load(arena)) && !hasLeft()) onArrival?.();
    });
  }

  /** Loads an arena out of sight. If that fails, the visit asks again, and says so. */
  prepare(arena: ArenaId): void {
    this.needs.prepareArena(arena).catch(() => undefined);
  }

  /** Puts an arena on the stage. False if a later request has taken its place. */
  async load(arena: ArenaId): Promise<boolean> {
    const { notices, showArena } = this.needs;
    const request = ++this.requests;
    await notices.during(showArena(arena), { key: 'notice.loadingArena' });
    if (request !== this.requests) return false;
    if (arena !== this.arena) this.bots.value = openBackdrop(arena, this.seed);
    return true;
  }
}
