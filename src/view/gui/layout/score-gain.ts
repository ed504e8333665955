import type { Hud } from '../../../control/menus/hud';

export interface ScoreGain {
  car: number;
  points: number;
  /** The car at which it was won: the victim, or else the scorer's own. */
  from: number;
}

/** What a local car has scored between two displays of one match. */
export function scoreGainOf(before: Hud, after: Hud): ScoreGain | undefined {
  for (const { car, score, local } of after.standings) {
    const points = score - (before.standings.find((one) => one.car === car)?.score ?? score);
    if (!local || points <= 0) continue;
    const knockout = after.feed.find(({ by }) => by?.car === car);
    return { car, points, from: knockout?.victim.car ?? car };
  }
  return undefined;
}
