import { setOutBall } from '../ball';
import type { Mode } from './mode';

/** What a lone car or a lobby plays, whatever mode was asked for: no score, no shrinking and no end. */
export const practice: Mode = {
  id: 'practice',
  counts: 'nothing',
  defaultLength: 0,
  carsReturn: true,
  setOut(state) {
    if (state.setup.mode === 'football') setOutBall(state);
  },
  scoreFall() {},
  referee() {},
  isMatchPoint: () => false,
};
