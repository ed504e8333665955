import type { Mode } from './mode';

/** What a lone car plays, whatever mode was asked for: no score, no shrinking and no end. */
export const practice: Mode = {
  defaultLength: 0,
  timed: false,
  carsReturn: true,
  scoreFall() {},
  referee() {},
  isMatchPoint: () => false,
};
