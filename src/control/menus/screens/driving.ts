import { NOBODY } from '../../../model/events';
import { matchLength } from '../../../model/match';
import { modeOf } from '../../../model/modes/list';
import type { Banner, Hud } from '../hud';
import type { Coverage } from '../match/coverage';
import type { RouteTo } from '../routes';
import { button, type Describe } from '../screen';
import type { Needs } from '../services';
import { matchCorners, undoButtons } from './corners';
import { clockText, driverName, nameplateOf } from './figures';

type DrivingNeeds = Needs<'matches' | 'profile' | 'vr' | 'hasTouchScreen' | 'recentreCamera'>;

function statusOf({ say }: Needs, { session, scoreboard }: Coverage): string {
  const { setup } = session.state;
  if (scoreboard.suddenDeath) return say('call.suddenDeath');
  switch (modeOf(setup).counts) {
    case 'points':
      return say('status.firstTo', { count: matchLength(setup) });
    case 'rounds':
      return say('status.round', { round: scoreboard.round, rounds: matchLength(setup) });
    case 'seconds':
      return clockText(scoreboard.clockSeconds);
    case 'nothing':
      return say('mode.practice');
  }
}

function timedStatusOf(needs: Needs, coverage: Coverage): string {
  const { stakes } = coverage.booking;
  const status = statusOf(needs, coverage);
  if (stakes.kind !== 'cup' || !stakes.challenge.stars.some(({ isTimed }) => isTimed))
    return status;
  return needs.say('status.timed', { status, clock: clockText(coverage.scoreboard.clockSeconds) });
}

function isAnyoneIn({ scoreboard }: Coverage): boolean {
  return scoreboard.standings.some(({ car, out }) => !out && scoreboard.localCars.includes(car));
}

function hintOf(
  { say, vr, profile, hasTouchScreen }: DrivingNeeds,
  coverage: Coverage,
): string | undefined {
  const { stage, round } = coverage.scoreboard;
  if (coverage.scoreboard.localCars.length === 0) return undefined;
  if (!isAnyoneIn(coverage)) return stage === 'playing' ? say('status.out') : undefined;
  if (stage === 'countdown' && round === 1) {
    const goal = say(`goal.${modeOf(coverage.session.state.setup).id}`);
    return hasTouchScreen || vr.active ? goal : `${goal} ${say('goal.keys')}`;
  }
  const lesson = stage === 'playing' ? coverage.coach?.lesson : undefined;
  // A viewer with no button cannot boost.
  if (lesson === 'boost' && vr.active && profile.settings.vrDwell) return say('coach.knock');
  // In the viewer the car drives itself.
  return lesson && !(vr.active && lesson === 'drive') ? say(`coach.${lesson}`) : undefined;
}

function bannerOf(needs: Needs, { session, commentary: { call } }: Coverage): Banner | undefined {
  if (!call) return undefined;
  const { key, values, about, tone } = call;
  const name = about === undefined ? '' : driverName(needs, session, about);
  return { text: needs.say(key, { ...values, name }), tone };
}

function hudOf(needs: DrivingNeeds, coverage: Coverage): Hud {
  const { session, scoreboard, commentary } = coverage;
  return {
    standings: scoreboard.standings.map(({ car, score, out }, at) => ({
      ...nameplateOf(needs, session, car),
      place: at + 1,
      score,
      out,
    })),
    status: timedStatusOf(needs, coverage),
    feed: commentary.feed.map(({ car, by }) => ({
      victim: nameplateOf(needs, session, car),
      by: by === NOBODY ? undefined : nameplateOf(needs, session, by),
    })),
    banner: bannerOf(needs, coverage),
    hint: hintOf(needs, coverage),
    pedals: isAnyoneIn(coverage),
  };
}

export function drivingScreen(needs: DrivingNeeds, { coverage }: RouteTo<'driving'>): Describe {
  const { say, matches } = needs;
  return () => ({
    name: coverage.scoreboard.stage === 'countdown' ? 'countdown' : 'playing',
    shape: 'driving',
    body: [],
    actions: coverage.canSkip
      ? [button('skip', { label: say('status.skip'), icon: 'next', act: coverage.skip })]
      : undoButtons(needs),
    corners: matchCorners(needs, button('pause', { icon: 'pause', act: matches.pause })),
    back: matches.pause,
    restart: matches.restart,
    hud: hudOf(needs, coverage),
  });
}
