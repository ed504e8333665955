import { ROSTER, type HeadId, type Rival } from '../../bots/roster';
import type { FeatId, Progress } from '../../formats/saves/progress';
import type { Settings } from '../../formats/saves/settings';
import {
  kindOfPrize,
  pictureOfPrize,
  portraitOf,
  type Look,
  type PrizeId,
} from '../../session/looks';
import { CHALLENGES, type Challenge } from './challenges';
import { totalStars } from './goals';
import { WIN } from './stars';
import { isPassed } from './trail';

/** What opens a prize: so many of the cup's stars, a best in one match, or a rival's stop. */
export type Need = { count: number } & ({ of: 'stars' | FeatId } | { of: 'stop'; stop: Challenge });

/** Something to earn and wear. */
export type Prize = { picture: string; need: Need } & (
  { slot: 'head'; id: HeadId; rival: Rival } | { slot: 'hat' | 'trail' | 'burst'; id: PrizeId }
);

/** The easiest first. To raise a count would take a prize from those who have it. */
const NEEDS: Record<PrizeId, Need> = {
  party: { of: 'matches', count: 1 },
  confetti: { of: 'wins', count: 1 },
  bubbles: { of: 'stars', count: 3 },
  propeller: { of: 'pickups', count: 3 },
  sombrero: { of: 'stars', count: 8 },
  lightning: { of: 'shove', count: 12 },
  hearts: { of: 'stars', count: 14 },
  viking: { of: 'knockouts', count: 8 },
  chequers: { of: 'goals', count: 3 },
  fireworks: { of: 'stars', count: 21 },
  ghost: { of: 'streak', count: 5 },
  rainbow: { of: 'stars', count: 28 },
  topper: { of: 'stars', count: 36 },
  duck: { of: 'stars', count: 48 },
};

export function rivalAt({ rival }: Challenge): Rival {
  return ROSTER[ROSTER.findIndex(({ head }) => head === rival)];
}

export function portraitOfRival({ head, paint }: Rival): string {
  return portraitOf({ look: { head }, paint });
}

/** A rival is first met at this stop, though any of theirs will do. */
const HEADS = CHALLENGES.filter(
  (stop) => CHALLENGES.find(({ rival }) => rival === stop.rival) === stop,
).map((stop): Prize => {
  const rival = rivalAt(stop);
  const need: Need = { of: 'stop', stop, count: 1 };
  return { slot: 'head', id: rival.head, rival, picture: portraitOfRival(rival), need };
});

export const PRIZES: readonly Prize[] = [
  ...(Object.keys(NEEDS) as PrizeId[]).map((id): Prize => ({
    slot: kindOfPrize(id),
    id,
    picture: pictureOfPrize(id),
    need: NEEDS[id],
  })),
  ...HEADS,
];

/** How much of a need is met. A save from before feats were kept shows two of them by its stars. */
export function amountWon(progress: Progress, need: Need): number {
  const passed = CHALLENGES.filter((stop) => isPassed(progress, stop));
  const kept = progress.feats[need.of] ?? 0;
  switch (need.of) {
    case 'stars':
      return totalStars(progress);
    case 'stop':
      return Number(passed.some(({ rival }) => rival === need.stop.rival));
    case 'matches':
      return kept || Object.keys({ ...progress.stars, ...progress.daily }).length;
    case 'wins':
      return kept || Number(passed.some(({ stars }) => stars[0] === WIN));
    default:
      return kept;
  }
}

export function isEarned(progress: Progress, { need }: Prize): boolean {
  return amountWon(progress, need) >= need.count;
}

export function earnedPrizes(progress: Progress): Prize[] {
  return PRIZES.filter((prize) => isEarned(progress, prize));
}

/** The prize that the player is nearest to. One that a single deed opens counts as half won. */
export function nextPrize(progress: Progress): Prize | undefined {
  const nearnessOf = ({ need }: Prize): number => {
    if (need.of === 'stop') return 0;
    return need.count === 1 ? 1 / 2 : amountWon(progress, need) / need.count;
  };
  return PRIZES.filter((prize) => !isEarned(progress, prize))
    .sort((one, other) => nearnessOf(other) - nearnessOf(one))
    .at(0);
}

/** What the player has chosen, of all that they have earned. */
export function wornLook(settings: Readonly<Settings>, progress: Progress): Look {
  return lookOf(earnedPrizes(progress).filter(({ slot, id }) => settings[slot] === id));
}

/** Of several for one slot, the first is worn. */
export function lookOf(prizes: readonly Prize[]): Look {
  return Object.fromEntries(prizes.map(({ slot, id }) => [slot, id]).reverse());
}
