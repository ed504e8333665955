import { dailyPlan, localDate } from '../cup/daily';
import type { Challenge } from '../cup/challenges';
import type { Needs } from '../services';
import type { RouteTo } from '../routes';
import { goalsWon, starsWon } from '../cup/goals';
import { earnedPrizes, portraitOfRival, rivalAt } from '../cup/prizes';
import type { Stakes } from '../match/stakes';
import type { MatchPlan } from '../../session/plan';
import {
  button,
  paragraph,
  type PictureCard,
  type Describe,
  type Paragraph,
  type Screen,
} from '../screen';

type BriefingNeeds = Needs<'matches' | 'venue'>;
type Contents = Pick<Screen, 'name' | 'title' | 'body'>;

/** Tells of a set match, over its arena, before it starts. */
function briefing(
  { say, screens, matches, venue }: BriefingNeeds,
  plan: MatchPlan,
  stakes: Stakes,
  contents: () => Contents,
): Describe {
  const start = (): void => void matches.start(plan, stakes);
  void venue.visit(plan.arena);
  return () => ({
    ...contents(),
    shape: 'dialog',
    actions: [button('play', { label: say('action.start'), icon: 'play', act: start })],
    back: screens.close,
  });
}

function scoredPlanLines({ say }: Needs, plan: MatchPlan): Paragraph[] {
  const where = { mode: say(`mode.${plan.mode}`), arena: say(`arena.${plan.arena}`) };
  const who = {
    bots: plan.bots,
    level: say(`level.${plan.difficulty}`),
    body: say(`body.${plan.body}`),
  };
  return [
    paragraph(say('plan.where', where), 'hexagon'),
    paragraph(say('plan.who', who), 'car'),
    { ...paragraph(say('challenge.scoring')), faint: true },
  ];
}

export function starLines(
  { tell }: Needs<'tell'>,
  { stars }: Challenge,
  met: boolean[],
): Paragraph[] {
  return stars.map(({ label }, at) => ({
    ...paragraph(tell(label), 'star'),
    faint: !met[at],
  }));
}

function earnedLines(needs: Needs<'tell' | 'profile'>, challenge: Challenge): Paragraph[] {
  const { progress } = needs.profile;
  const won = goalsWon(progress, challenge);
  const lines = starLines(needs, challenge, won);
  const stars = starsWon(progress, challenge);
  if (stars === won.filter(Boolean).length) return lines;
  return [...lines, paragraph(needs.say('cup.earned', { stars, most: won.length }))];
}

function rivalCard({ say, profile }: Needs<'profile'>, challenge: Challenge): PictureCard {
  const rival = rivalAt(challenge);
  const { mode, arena } = challenge.plan;
  const isBeaten = earnedPrizes(profile.progress).some(({ id }) => id === rival.head);
  return {
    kind: 'card',
    isLarge: true,
    picture: portraitOfRival(rival),
    paint: rival.paint,
    title: say(isBeaten ? 'cup.against' : 'cup.toWin', { name: rival.name }),
    text: say('plan.where', { mode: say(`mode.${mode}`), arena: say(`arena.${arena}`) }),
  };
}

export function cupChallengeScreen(
  needs: BriefingNeeds & Needs<'profile' | 'tell'>,
  { challenge }: RouteTo<'cup-challenge'>,
): Describe {
  const { say, profile } = needs;
  const plan = { ...challenge.plan, body: profile.settings.body };
  return briefing(needs, plan, { kind: 'cup', challenge }, () => ({
    name: 'cup-challenge',
    title: say(challenge.title),
    body: [
      rivalCard(needs, challenge),
      paragraph(say(challenge.goal)),
      ...earnedLines(needs, challenge),
    ],
  }));
}

export function dailyScreen(needs: BriefingNeeds & Needs<'profile' | 'now'>): Describe {
  const { say, profile, now } = needs;
  const date = localDate(now());
  const plan = dailyPlan(date);
  return briefing(needs, plan, { kind: 'daily', date }, () => {
    const score = profile.progress.daily[date];
    const key = score === undefined ? 'daily.unplayed' : 'daily.best';
    return {
      name: 'daily',
      title: say('daily.heading'),
      body: [paragraph(say(key, { date, score }), 'calendar'), ...scoredPlanLines(needs, plan)],
    };
  });
}

export function dareScreen(needs: BriefingNeeds, { dare }: RouteTo<'dare'>): Describe {
  const { say } = needs;
  const { plan, score, name = '' } = dare;
  return briefing(needs, plan, { kind: 'dare', dare }, () => ({
    name: 'challenge',
    title: say('link.heading'),
    body: [
      paragraph(say(name ? 'link.beatName' : 'link.beat', { name, score }), 'cup'),
      ...scoredPlanLines(needs, plan),
    ],
  }));
}
