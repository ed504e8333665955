/** The most that each figure may be. Kilobytes are of a thousand bytes. */
export const BUDGETS = {
  kilobytesUntilPlayable: 650,
  kilobytesInAll: 3500,
  openingOverBaseline: 0.75,
  loadingTaskMs: 60,
  flatDraws: 30,
  stereoDraws: 60,
  trianglesPerEye: 80_000,
  scriptOverFloor: { solo: 2.5, stereo: 4, online: 4 },
  slowFrameOverMean: 3,
  timesShaded: 2,
  uploadKilobytes: 300,
  compiles: 0,
  garbageKilobytes: 30,
  growthPercent: 5,
  stillFrames: 0,
  copyMicroseconds: 1,
};

/** The least that a headless brawl may run at, in multiples of real time. */
export const SPEEDS = { expert: 50, normal: 300 };

/** The most that each figure of online play may be. */
export const ONLINE_BUDGETS = {
  answerMsByPing: [
    [100, 50],
    [150, 70],
  ],
  ownJumpCentimetres: 15,
  otherJumpCentimetres: 60,
  kilobytesPerSecond: 3,
  extraKilobytes: 70,
  padKilobytes: 80,
  padAnswerMs: 80,
  rejoinMs: 2000,
  /** A room is behind its clock if any tick is later than this. */
  lagMs: 100,
};

export const ONLINE_COUNTS = { matches: 200, roomsOnACore: 50, roomsOpened: 1000 };
