import { standings } from '../../../model/standings';
import { TICKS_PER_SECOND, type MatchStage, type MatchState } from '../../../model/state';
import type { Session } from '../../session/session';

/** The slow part of a match's state. Screens read this in its place, so no tick reaches them. */
export interface Scoreboard {
  localCars: readonly number[];
  stage: MatchStage;
  round: number;
  clockSeconds: number;
  suddenDeath: boolean;
  /** Best first. */
  standings: { car: number; score: number; out: boolean }[];
}

const clockSecondsOf = (state: MatchState): number =>
  Math.ceil(state.clockTicks / TICKS_PER_SECOND);

export function readScoreboard({ state, localCars }: Session): Scoreboard {
  return {
    localCars,
    stage: state.stage,
    round: state.round,
    clockSeconds: clockSecondsOf(state),
    suddenDeath: state.suddenDeath,
    standings: standings(state).map(({ id, score, phase }) => ({
      car: id,
      score,
      out: phase === 'out',
    })),
  };
}

/** Drivers on equal points swap places only with the next change, not at every hit. */
export function isUpToDate(board: Scoreboard, { state, localCars }: Session): boolean {
  for (let i = 0; i < board.standings.length; i++) {
    const { car, score, out } = board.standings[i];
    if (score !== state.cars[car].score || out !== (state.cars[car].phase === 'out')) return false;
  }
  return (
    board.localCars === localCars &&
    board.stage === state.stage &&
    board.round === state.round &&
    board.clockSeconds === clockSecondsOf(state) &&
    board.suddenDeath === state.suddenDeath
  );
}
