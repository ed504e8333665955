import { hasWon, leadOf, standings } from '../../../model/standings';
import { TICKS_PER_SECOND, type Car, type MatchState } from '../../../model/state';
import type { Message } from '../../words/message';

/** One thing to achieve in a challenge, judged from the finished match and the player's car. */
export interface Star {
  label: Message;
  /** It races the clock, which must then be on show. */
  isTimed?: boolean;
  isMet(state: MatchState, player: Car): boolean;
}

export const WIN: Star = {
  label: { key: 'star.win' },
  isMet: (state, player) => hasWon(state, player.id),
};

export const NO_FALLS: Star = {
  label: { key: 'star.noFalls' },
  isMet: (_, player) => player.falls === 0,
};

export const NO_OWN_FALLS: Star = {
  label: { key: 'star.noOwnFalls' },
  isMet: (_, player) => player.ownFalls === 0,
};

export function finishInTop(count: number): Star {
  return {
    label: { key: 'star.top', values: { count } },
    isMet: (state, player) => standings(state).indexOf(player) < count,
  };
}

export function winWithin(seconds: number): Star {
  return {
    label: { key: 'star.within', values: { seconds } },
    isTimed: true,
    isMet: (state, player) =>
      WIN.isMet(state, player) && state.clockTicks <= seconds * TICKS_PER_SECOND,
  };
}

export function knockOut(count: number): Star {
  return {
    label: { key: 'star.knockouts', values: { count } },
    isMet: (_, player) => player.knockouts >= count,
  };
}

export function scoreGoals(count: number): Star {
  return {
    label: { key: 'star.goals', values: { count } },
    isMet: (_, player) => player.goals >= count,
  };
}

export function winBy(count: number): Star {
  return {
    label: { key: 'star.lead', values: { count } },
    isMet: (state, player) => leadOf(state, player) >= count,
  };
}

export function holdHill(seconds: number): Star {
  return {
    label: { key: 'star.hill', values: { seconds } },
    isMet: (_, player) => player.hillTicks >= seconds * TICKS_PER_SECOND,
  };
}

export function boost(count: number): Star {
  return {
    label: { key: 'star.boosts', values: { count } },
    isMet: (_, player) => player.boosts >= count,
  };
}

export function collect(count: number): Star {
  return {
    label: { key: 'star.pickups', values: { count } },
    isMet: (_, player) => player.collected >= count,
  };
}
