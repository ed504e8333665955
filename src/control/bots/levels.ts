export const LEVEL_IDS = ['easy', 'normal', 'hard', 'expert'] as const;
export type LevelId = (typeof LEVEL_IDS)[number];
