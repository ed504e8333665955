import type { MatchState } from '../../../model/state';
import type { MatchPlan } from '../../session/plan';
import type { StringKey } from '../../words/table';
import {
  boost,
  collect,
  finishInTop,
  knockOut,
  NO_FALLS,
  NO_OWN_FALLS,
  WIN,
  winWithin,
  type Star,
} from './stars';

export interface Challenge {
  /** Stars are saved under this, so it never changes. */
  id: string;
  title: StringKey;
  goal: StringKey;
  /** The player brings their own car. The seed settles which rivals turn up. */
  plan: Omit<MatchPlan, 'body'>;
  /** The first passes the challenge; the others count only along with it. */
  stars: readonly [Star, Star, Star];
}

/** In order of play. Each adds a thing, or tests it. */
export const CHALLENGES: readonly Challenge[] = [
  {
    id: 'first-bump',

    title: 'cup.firstBump',
    goal: 'cup.firstBump.goal',
    plan: {
      mode: 'duel',
      arena: 'canyon',
      bots: 1,
      difficulty: 'easy',
      seed: 10,
      pickups: false,
      length: 2,
    },
    stars: [WIN, NO_OWN_FALLS, NO_FALLS],
  },
  {
    id: 'full-boost',
    title: 'cup.fullBoost',
    goal: 'cup.fullBoost.goal',
    plan: {
      mode: 'duel',
      arena: 'canyon',
      bots: 1,
      difficulty: 'easy',
      seed: 6,
      pickups: false,
      length: 3,
    },
    stars: [WIN, boost(3), winWithin(45)],
  },
  {
    id: 'grab-bag',
    title: 'cup.grabBag',
    goal: 'cup.grabBag.goal',
    plan: {
      mode: 'brawl',
      arena: 'canyon',
      bots: 3,
      difficulty: 'easy',
      seed: 9,
      pickups: true,
      length: 45,
    },
    stars: [finishInTop(2), collect(1), WIN],
  },
  {
    id: 'thin-ice',
    title: 'cup.thinIce',
    goal: 'cup.thinIce.goal',
    plan: {
      mode: 'duel',
      arena: 'ice',
      bots: 1,
      difficulty: 'easy',
      seed: 12,
      pickups: false,
      length: 3,
    },
    stars: [WIN, NO_OWN_FALLS, NO_FALLS],
  },
  {
    id: 'last-one-up',
    title: 'cup.lastOneUp',
    goal: 'cup.lastOneUp.goal',
    plan: {
      mode: 'survival',
      arena: 'canyon',
      bots: 5,
      difficulty: 'easy',
      seed: 3,
      pickups: true,
      length: 1,
    },
    stars: [finishInTop(3), knockOut(1), WIN],
  },
  {
    id: 'bounce-house',
    title: 'cup.bounceHouse',
    goal: 'cup.bounceHouse.goal',
    plan: {
      mode: 'brawl',
      arena: 'pinball',
      bots: 4,
      difficulty: 'normal',
      seed: 8,
      pickups: true,
      length: 60,
    },
    stars: [finishInTop(3), knockOut(4), WIN],
  },
  {
    id: 'mind-the-gap',
    title: 'cup.mindTheGap',
    goal: 'cup.mindTheGap.goal',
    plan: {
      mode: 'duel',
      arena: 'hole',
      bots: 1,
      difficulty: 'normal',
      seed: 2,
      pickups: false,
      length: 3,
    },
    stars: [WIN, NO_OWN_FALLS, winWithin(45)],
  },
  {
    id: 'the-bait',
    title: 'cup.theBait',
    goal: 'cup.theBait.goal',
    plan: {
      mode: 'duel',
      arena: 'canyon',
      bots: 1,
      difficulty: 'normal',
      seed: 5,
      pickups: true,
      length: 3,
    },
    stars: [WIN, NO_OWN_FALLS, NO_FALLS],
  },
  {
    id: 'clean-sweep',
    title: 'cup.cleanSweep',
    goal: 'cup.cleanSweep.goal',
    plan: {
      mode: 'survival',
      arena: 'sweeper',
      bots: 7,
      difficulty: 'normal',
      seed: 11,
      pickups: true,
      length: 1,
    },
    stars: [finishInTop(3), knockOut(2), WIN],
  },
  {
    id: 'rush-hour',
    title: 'cup.rushHour',
    goal: 'cup.rushHour.goal',
    plan: {
      mode: 'brawl',
      arena: 'ice',
      bots: 11,
      difficulty: 'normal',
      seed: 13,
      pickups: true,
      length: 60,
    },
    stars: [finishInTop(4), knockOut(5), WIN],
  },
  {
    id: 'high-noon',
    title: 'cup.highNoon',
    goal: 'cup.highNoon.goal',
    plan: {
      mode: 'duel',
      arena: 'pinball',
      bots: 1,
      difficulty: 'hard',
      seed: 1,
      pickups: true,
      length: 3,
    },
    stars: [WIN, winWithin(60), NO_FALLS],
  },
  {
    id: 'canyon-crown',
    title: 'cup.canyonCrown',
    goal: 'cup.canyonCrown.goal',
    plan: {
      mode: 'duel',
      arena: 'canyon',
      bots: 1,
      difficulty: 'expert',
      seed: 18,
      pickups: true,
      length: 3,
    },
    stars: [WIN, NO_OWN_FALLS, winWithin(60)],
  },
];

/** Which of a challenge's stars a car has won. None until the match is finished. */
export function starsMet({ stars }: Challenge, state: MatchState, car: number): boolean[] {
  const player = state.cars[car];
  const passed = state.stage === 'finished' && stars[0].isMet(state, player);
  return stars.map((star) => passed && star.isMet(state, player));
}

/** From 0 to 3. */
export function starsEarned(challenge: Challenge, state: MatchState, car: number): number {
  return starsMet(challenge, state, car).filter(Boolean).length;
}
