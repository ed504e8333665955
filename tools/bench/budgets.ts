/** The most that each figure may be. Kilobytes are of a thousand bytes. */
export const BUDGETS = {
  kilobytesUntilPlayable: 900,
  kilobytesInAll: 3000,
  flatDraws: 30,
  stereoDraws: 60,
  trianglesPerEye: 80_000,
  scriptTimeOverFloor: 2,
  uploadKilobytes: 300,
  compiles: 0,
  garbageKilobytes: 30,
  growthPercent: 5,
  stillFrames: 0,
  copyMicroseconds: 1,
};

/** The least that a headless brawl may run at, in multiples of real time. */
export const SPEEDS = { expert: 50, normal: 300 };
