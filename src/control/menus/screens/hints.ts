import { modeOf } from '../../../model/modes/list';
import { isShared } from '../../session/show';
import type { Hud } from '../hud';
import type { Coach, Lesson } from '../match/coach';
import type { Coverage } from '../match/coverage';
import type { Needs } from '../services';
import { signalWords } from './room-buttons';
import { teamName } from './teams';

export type HintNeeds = Needs<'profile' | 'vr' | 'hasTouchScreen' | 'matches' | 'couch'>;
type Hint = Pick<Hud, 'hint' | 'oneHandedHint' | 'hintAt' | 'hintPicture'>;

const PEDALS = { drive: 'forward', steer: 'left', ram: 'forward', boost: 'boost' } as const;

/** A lesson's words suit the controls in hand, and point at the one to use. */
function coachHint(
  { say, profile, vr, hasTouchScreen }: HintNeeds,
  lesson: Lesson,
  { turn }: Coach,
): Hint {
  const { steering, vrSteering, vrDwell } = profile.settings;
  if (lesson === 'score') return { hint: say('coach.score') };
  if (vr.active) {
    if (lesson === 'steer') return { hint: say(`vr.lesson.${vrSteering}`) };
    return { hint: say(lesson === 'boost' && vrDwell ? 'coach.score' : `coach.viewer.${lesson}`) };
  }
  if (steering === 'point' && lesson !== 'boost') {
    return { hint: say(`coach.point.${lesson}`), hintAt: 'stick' };
  }
  if (steering === 'point' && hasTouchScreen) {
    return { hint: say('coach.boost'), oneHandedHint: say('coach.point.boost'), hintAt: 'boost' };
  }
  if (lesson === 'steer' && steering !== 'buttons') {
    return { hint: say('coach.steer'), hintAt: steering === 'stick' ? 'stick' : undefined };
  }
  const words = say(`coach.${lesson}`);
  const hint = hasTouchScreen ? words : `${words} ${say(`coach.keys.${PEDALS[lesson]}`)}`;
  return { hint, hintAt: lesson === 'steer' ? turn : PEDALS[lesson] };
}

export function isAnyoneIn({ scoreboard }: Coverage): boolean {
  return scoreboard.standings.some(({ car, out }) => !out && scoreboard.localCars.includes(car));
}

/** What the countdown says of the match. Each round of a party has a picture too. */
function briefingOf(needs: Needs, { session, booking }: Coverage, controls?: string): Hint {
  const { say } = needs;
  const { leg, mode } = booking.plan;
  const side = isShared(session) ? undefined : session.lineup[session.followedCar]?.side;
  const rule = say(`goal.${modeOf(session.state.setup).id}`);
  const goal =
    side === undefined ? rule : say('team.yours', { team: teamName(needs, side), goal: rule });
  const told = controls && !leg?.index ? `${goal} ${controls}` : goal;
  if (!leg) return { hint: told };
  const values = { round: leg.index + 1, rounds: leg.rounds.length, words: told };
  return { hint: say('party.round', values), hintPicture: `mode-${mode}` };
}

/** Everyone reads it, so it speaks to no one person. */
function sharedHint(needs: HintNeeds, coverage: Coverage): Hint {
  const { say, couch } = needs;
  const { scoreboard, session } = coverage;
  const { stage, round, standings } = scoreboard;
  const name = couch.missing.map((person) => person.name).join(say('couch.comma'));
  if (stage === 'countdown' && round === 1)
    return briefingOf(
      needs,
      coverage,
      couch.isSharing ? say(`couch.${couch.steering}`) : undefined,
    );
  if (stage !== 'playing') return {};
  if (name) return { hint: say('couch.botDrives', { name }) };
  const isAllOut = standings.every(({ car, out }) => out || !session.lineup[car].sharesScreen);
  return isAllOut ? { hint: say('couch.out') } : {};
}

/** The one line of help that a driver needs just now, if any. */
export function hintFor(needs: HintNeeds, coverage: Coverage): Hint {
  const { say, vr, hasTouchScreen } = needs;
  const { stage, round, localCars } = coverage.scoreboard;
  const { coach } = coverage;
  const { party } = needs.matches;
  const trouble = party && signalWords(needs, party);
  if (trouble) return { hint: trouble };
  if (isShared(coverage.session)) return sharedHint(needs, coverage);
  if (party && localCars.length === 0) return { hint: say('room.watching') };
  if (localCars.length === 0 || stage === 'finished') return {};
  if (!isAnyoneIn(coverage)) return stage === 'playing' ? { hint: say('status.out') } : {};
  if (coach?.lesson) return coachHint(needs, coach.lesson, coach);
  if (stage !== 'countdown' || round > 1) return {};
  return briefingOf(needs, coverage, hasTouchScreen || vr.active ? undefined : say('goal.keys'));
}
