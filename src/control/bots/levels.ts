export const LEVEL_IDS = ['easy', 'normal', 'hard', 'expert'] as const;
export type LevelId = (typeof LEVEL_IDS)[number];

/** How well a bot sees, aims and thinks. Every level has the same car and the same physics. */
export interface Level {
  /** Ticks between one look at the match and the next. */
  reactionTicks: number;
  /** How far off its aim may be, in metres. */
  aimError: number;
  /** The share of a target's motion that it allows for. */
  lead: number;
  /** How far ahead it plays each manoeuvre out. */
  foresightTicks: number;
  /** How many manoeuvres it knows, from the top of the list. */
  repertoire: number;
  /** How far it may misjudge a manoeuvre's worth; a knock-out is worth about 100. */
  misjudgement: number;
  /** The chance, at each look, that it thinks of boosting. */
  boostChance: number;
  /** How far down it dares to press the pedal. */
  throttle: number;
  /** The share of its temperament's conviction that it acts on, against its better judgement. */
  flair: number;
  /** Whether it learns its rivals' habits, and watches a second car. */
  studies: boolean;
  /** Whether it flanks and baits even beside a hole or a fence, where a newcomer would follow it. */
  ruthless: boolean;
}

export const LEVELS: Record<LevelId, Level> = {
  easy: {
    reactionTicks: 60,
    aimError: 1,
    lead: 0.4,
    foresightTicks: 15,
    repertoire: 3,
    misjudgement: 30,
    boostChance: 0.25,
    throttle: 0.75,
    flair: 1,
    studies: false,
    ruthless: false,
  },
  normal: {
    reactionTicks: 35,
    aimError: 0.9,
    lead: 0.5,
    foresightTicks: 55,
    repertoire: 4,
    misjudgement: 10,
    boostChance: 0.25,
    throttle: 0.85,
    flair: 1,
    studies: false,
    ruthless: true,
  },
  hard: {
    reactionTicks: 26,
    aimError: 0.7,
    lead: 0.7,
    foresightTicks: 63,
    repertoire: 7,
    misjudgement: 8,
    boostChance: 0.5,
    throttle: 0.95,
    flair: 1,
    studies: true,
    ruthless: true,
  },
  expert: {
    reactionTicks: 12,
    aimError: 0.05,
    lead: 1,
    foresightTicks: 98,
    repertoire: 14,
    misjudgement: 0.5,
    boostChance: 1,
    throttle: 1,
    flair: 0.3,
    studies: true,
    ruthless: true,
  },
};
