import { NOBODY } from '../../../model/events';
import { matchLength } from '../../../model/match';
import { modeOf } from '../../../model/modes/list';
import { isShared } from '../../session/show';
import type { Banner, Hud } from '../hud';
import type { Coverage } from '../match/coverage';
import type { RouteTo } from '../routes';
import { button, type Button, type Describe } from '../screen';
import type { Needs } from '../services';
import { matchCorners, steeringButtons, undoButtons } from './corners';
import { clockText, driverName, nameplateOf } from './figures';
import { hintFor, isAnyoneIn, type HintNeeds } from './hints';
import { bySide, teamName } from './teams';

type DrivingNeeds = HintNeeds & Needs<'matches' | 'recentreCamera'>;

function statusOf({ say }: Needs, { session, scoreboard, booking }: Coverage): string {
  const { setup } = session.state;
  if (scoreboard.suddenDeath) return say(setup.sides ? 'call.goldenGoal' : 'call.suddenDeath');
  switch (modeOf(setup).counts) {
    case 'points':
      return say('status.firstTo', { count: matchLength(setup) });
    case 'rounds':
      // A party has rounds of its own.
      return say(booking.plan.leg ? 'party.heat' : 'status.round', {
        round: scoreboard.round,
        rounds: matchLength(setup),
      });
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

function bannerOf(needs: Needs, { session, commentary: { call } }: Coverage): Banner | undefined {
  if (!call) return undefined;
  const { key, values, about, whose, side, tone } = call;
  const team = side === undefined ? '' : teamName(needs, side);
  const name = about === undefined ? team : driverName(needs, session, about);
  const words = needs.say(key, { ...values, name });
  if (whose === undefined || !isShared(session)) return { text: words, tone };
  return {
    text: needs.say('couch.call', { name: driverName(needs, session, whose), words }),
    tone,
  };
}

function hudOf(needs: DrivingNeeds, coverage: Coverage): Hud {
  const { session, scoreboard, commentary } = coverage;
  // In a room, names and drivers change with the roster.
  void needs.matches.party?.roster;
  const drivers = scoreboard.standings.map(({ car, score, out }, at) => ({
    ...nameplateOf(needs, session, car),
    place: at + 1,
    score,
    out,
  }));
  return {
    standings: bySide(needs, session, drivers),
    status: timedStatusOf(needs, coverage),
    feed: commentary.feed.map(({ car, by }) => ({
      victim: nameplateOf(needs, session, car),
      by: by === NOBODY ? undefined : nameplateOf(needs, session, by),
    })),
    banner: bannerOf(needs, coverage),
    ...hintFor(needs, coverage),
    isShared: isShared(session),
    pedals: isAnyoneIn(coverage) && !isShared(session),
  };
}

/** At most one, since the road needs the room. */
function offersOf(needs: DrivingNeeds, coverage: Coverage): Button[] {
  const { say, profile, hasTouchScreen } = needs;
  if (coverage.canSkip)
    return [button('skip', { label: say('status.skip'), icon: 'next', act: coverage.skip })];
  const isLearningButtons = coverage.coach?.lesson && profile.settings.steering === 'buttons';
  const steering = isLearningButtons && hasTouchScreen ? steeringButtons(needs) : [];
  return [...undoButtons(needs), ...steering].slice(0, 1);
}

export function drivingScreen(needs: DrivingNeeds, { coverage }: RouteTo<'driving'>): Describe {
  const { matches } = needs;
  return () => ({
    name: coverage.scoreboard.stage === 'countdown' ? 'countdown' : 'playing',
    shape: 'driving',
    body: [],
    actions: offersOf(needs, coverage),
    corners: matchCorners(needs, button('pause', { icon: 'pause', act: matches.pause })),
    back: matches.pause,
    restart: matches.restart,
    hud: hudOf(needs, coverage),
  });
}
