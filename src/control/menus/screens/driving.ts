import { NOBODY } from '../../../model/events';
import { matchLength } from '../../../model/match';
import { standings } from '../../../model/standings';
import { TICKS_PER_SECOND, type MatchState } from '../../../model/state';
import type { Game } from '../game';
import type { Contest } from '../match/coverage';
import { PLAYER_CAR } from '../../session/local-session';
import { matchCorners } from './corners';
import { clockText, driverOf } from './figures';
import type { Hud } from '../hud';
import { button, type Describe } from '../screen';

const isPractice = (state: MatchState): boolean => state.cars.length === 1;

function statusOf({ say }: Game, state: MatchState): string {
  const { setup, round, clockTicks } = state;
  if (isPractice(state)) return say('mode.practice');
  if (state.suddenDeath) return say('call.suddenDeath');
  if (setup.mode === 'duel') return say('status.firstTo', { count: matchLength(setup) });
  if (setup.mode === 'survival') return say('status.round', { round, rounds: matchLength(setup) });
  return clockText(Math.ceil(clockTicks / TICKS_PER_SECOND));
}

function hintOf(game: Game, contest: Contest): string | undefined {
  const { say, vr, ports } = game;
  const { state } = contest.match;
  if (contest.isPlayerOut) return state.stage === 'playing' ? say('status.out') : undefined;
  if (state.stage === 'countdown' && state.round === 1) {
    const goal = say(`goal.${isPractice(state) ? 'practice' : state.setup.mode}`);
    return ports.hasTouchScreen || vr.active ? goal : `${goal} ${say('goal.keys')}`;
  }
  const lesson = state.stage === 'playing' ? contest.coach?.lesson : undefined;
  // In the viewer the car drives itself.
  return lesson && !(vr.active && lesson === 'drive') ? say(`coach.${lesson}`) : undefined;
}

function hudOf(game: Game, contest: Contest): Hud {
  const { match, commentary } = contest;
  const { state } = match;
  const { call, feed } = commentary;
  return {
    standings: standings(state).map(({ id, score, phase }, at) => ({
      ...driverOf(match, id),
      place: at + 1,
      score,
      out: phase === 'out',
    })),
    status: statusOf(game, state),
    feed: feed.map(({ car, by }) => ({
      victim: driverOf(match, car),
      by: by === NOBODY ? undefined : driverOf(match, by),
    })),
    banner: call && { text: game.tell(call), tone: call.tone },
    hint: hintOf(game, contest),
    pedals: state.cars[PLAYER_CAR].phase !== 'out',
  };
}

export function drivingScreen(game: Game, contest: Contest): Describe {
  const { state } = contest.match;
  const skip = (): void => {
    contest.skipping = true;
    game.screens.refresh();
  };
  return () => {
    const canSkip = contest.isPlayerOut && state.stage === 'playing' && !contest.skipping;
    return {
      name: state.stage === 'countdown' ? 'countdown' : 'playing',
      shape: 'driving',
      body: [],
      actions: canSkip
        ? [button('skip', { label: game.say('status.skip'), icon: 'next', act: skip })]
        : [],
      corners: matchCorners(game, button('pause', { icon: 'pause', act: game.matches.pause })),
      back: game.matches.pause,
      hud: hudOf(game, contest),
    };
  };
}
