// Saves, replays and rooms hold these ids, so none is ever renamed or removed.
import { ROSTER, type HeadId } from '../bots/roster';

export const HEAD_IDS: readonly HeadId[] = ROSTER.map(({ head }) => head);
export const HAT_IDS = ['party', 'sombrero', 'propeller', 'viking', 'topper', 'duck'] as const;
export const TRAIL_IDS = ['rainbow', 'bubbles', 'hearts', 'chequers'] as const;
export const BURST_IDS = ['confetti', 'fireworks', 'lightning', 'ghost'] as const;
export const PRIZE_IDS = [...HAT_IDS, ...TRAIL_IDS, ...BURST_IDS] as const;

export type HatId = (typeof HAT_IDS)[number];
export type TrailId = (typeof TRAIL_IDS)[number];
export type BurstId = (typeof BURST_IDS)[number];
export type PrizeId = (typeof PRIZE_IDS)[number];
export type PrizeKind = 'hat' | 'trail' | 'burst';

/** What a driver wears. None of it changes how a match goes. */
export interface Look {
  /** With none, a helmet in the car's paint. */
  head?: HeadId;
  hat?: HatId;
  trail?: TrailId;
  /** Goes off at whoever this driver knocks out. */
  burst?: BurstId;
}

/** The field of a look that holds this prize. */
export function kindOfPrize(prize: PrizeId): PrizeKind {
  if (HAT_IDS.some((hat) => hat === prize)) return 'hat';
  return TRAIL_IDS.some((trail) => trail === prize) ? 'trail' : 'burst';
}

/** The name by which a screen asks for a driver's portrait. */
export function portraitOf({ look, paint }: { look?: Look; paint: number }): string {
  return look?.head ? `head-${look.head}` : `helmet-${paint}`;
}

/** The name by which a screen asks for a prize's picture. */
export function pictureOfPrize(prize: PrizeId): string {
  return `prize-${prize}`;
}
