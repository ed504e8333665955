import type { MatchState } from '../../../model/state';
import type { HeadId } from '../../bots/roster';
import type { MatchPlan } from '../../session/plan';
import type { StringKey } from '../../words/table';
import {
  boost,
  collect,
  finishInTop,
  holdHill,
  knockOut,
  NO_FALLS,
  NO_OWN_FALLS,
  scoreGoals,
  WIN,
  winBy,
  winWithin,
  type Star,
} from './stars';

export interface Challenge {
  /** Stars are saved under this, so it never changes. */
  id: string;
  title: StringKey;
  goal: StringKey;
  /** One of those whom the plan's seed draws. To pass is to beat them. */
  rival: HeadId;
  /** The trail goes on without it. Every stop that is added must be so, or it would lock others. */
  isOptional?: boolean;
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
    rival: 'rusty',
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
    rival: 'bison',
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
    rival: 'rattler',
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
    id: 'kick-off',
    title: 'cup.kickOff',
    goal: 'cup.kickOff.goal',
    rival: 'gecko',
    isOptional: true,
    plan: {
      mode: 'football',
      arena: 'pitch',
      bots: 1,
      difficulty: 'easy',
      seed: 24,
      pickups: false,
      length: 60,
    },
    stars: [WIN, scoreGoals(2), winBy(2)],
  },
  {
    id: 'thin-ice',
    title: 'cup.thinIce',
    goal: 'cup.thinIce.goal',
    rival: 'coyote',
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
    id: 'hill-start',
    title: 'cup.hillStart',
    goal: 'cup.hillStart.goal',
    rival: 'rusty',
    isOptional: true,
    plan: {
      mode: 'hill',
      arena: 'canyon',
      bots: 2,
      difficulty: 'easy',
      seed: 21,
      pickups: false,
      length: 45,
    },
    stars: [WIN, holdHill(12), NO_FALLS],
  },
  {
    id: 'last-one-up',
    title: 'cup.lastOneUp',
    goal: 'cup.lastOneUp.goal',
    rival: 'cactus',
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
    rival: 'buzzard',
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
    id: 'rodeo',
    title: 'cup.rodeo',
    goal: 'cup.rodeo.goal',
    rival: 'bison',
    isOptional: true,
    plan: {
      mode: 'duel',
      arena: 'corral',
      bots: 1,
      difficulty: 'normal',
      seed: 20,
      pickups: true,
      length: 2,
    },
    stars: [WIN, NO_OWN_FALLS, NO_FALLS],
  },
  {
    id: 'mind-the-gap',
    title: 'cup.mindTheGap',
    goal: 'cup.mindTheGap.goal',
    rival: 'zippy',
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
    rival: 'possum',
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
    id: 'island-hop',
    title: 'cup.islandHop',
    goal: 'cup.islandHop.goal',
    rival: 'rattler',
    isOptional: true,
    plan: {
      mode: 'brawl',
      arena: 'islands',
      bots: 3,
      difficulty: 'normal',
      seed: 27,
      pickups: true,
      length: 60,
    },
    stars: [finishInTop(2), knockOut(3), WIN],
  },
  {
    id: 'clean-sweep',
    title: 'cup.cleanSweep',
    goal: 'cup.cleanSweep.goal',
    rival: 'gecko',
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
    id: 'hot-floor',
    title: 'cup.hotFloor',
    goal: 'cup.hotFloor.goal',
    rival: 'cactus',
    isOptional: true,
    plan: {
      mode: 'survival',
      arena: 'tiles',
      bots: 4,
      difficulty: 'normal',
      seed: 23,
      pickups: true,
      length: 1,
    },
    stars: [finishInTop(3), NO_OWN_FALLS, WIN],
  },
  {
    id: 'rush-hour',
    title: 'cup.rushHour',
    goal: 'cup.rushHour.goal',
    rival: 'coyote',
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
    id: 'derby-day',
    title: 'cup.derbyDay',
    goal: 'cup.derbyDay.goal',
    rival: 'zippy',
    isOptional: true,
    plan: {
      mode: 'football',
      arena: 'pitch',
      bots: 3,
      difficulty: 'normal',
      seed: 19,
      pickups: false,
      length: 90,
    },
    stars: [WIN, scoreGoals(2), winBy(2)],
  },
  {
    id: 'high-noon',
    title: 'cup.highNoon',
    goal: 'cup.highNoon.goal',
    rival: 'lasso',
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
    rival: 'mirage',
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
