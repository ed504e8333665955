import { isPitch } from '../arenas';
import { setOutBall } from '../ball';
import type { Mode } from './mode';

/** What a lone car or a lobby plays, whatever mode was asked for: no score, no shrinking and no end. */
export const practice: Mode = {
  id: 'practice',
  counts: 'nothing',
  defaultLength: 0,
  carsReturn: true,
  // A pitch has a ball to kick about.
  setOut(state) {
    if (isPitch(state.arena.id)) setOutBall(state);
  },
  scoreFall() {},
  referee() {},
  isMatchPoint: () => false,
};
