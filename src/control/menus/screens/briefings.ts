import { dailyPlan, localDate } from '../cup/daily';
import type { Dare } from '../../formats/links/dare';
import type { Challenge as CupChallenge } from '../cup/challenges';
import type { Game } from '../game';
import type { MatchPlan } from '../../session/plan';
import type { Occasion } from '../match/coverage';
import { button, paragraph, type Describe, type Paragraph, type Screen } from '../screen';

type Contents = Pick<Screen, 'name' | 'title' | 'body'>;

/** Tells of a set match, over its arena, before it starts. */
function briefing(
  game: Game,
  plan: MatchPlan,
  occasion: Occasion,
  contents: () => Contents,
): Describe {
  const start = (): void => void game.matches.start(plan, occasion);
  void game.matches.visit(plan.arena);
  return () => ({
    ...contents(),
    shape: 'dialog',
    actions: [button('play', { label: game.say('action.start'), icon: 'play', act: start })],
    back: game.screens.close,
  });
}

function scoredPlanLines({ say }: Game, plan: MatchPlan): Paragraph[] {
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

export function starLines(game: Game, { stars }: CupChallenge, met: boolean[] = []): Paragraph[] {
  return stars.map(({ label }, at) => ({
    ...paragraph(game.tell(label), 'star'),
    faint: !met[at],
  }));
}

export function cupChallengeScreen(game: Game, challenge: CupChallenge): Describe {
  const plan = { ...challenge.plan, body: game.settings.body };
  return briefing(game, plan, { kind: 'cup', challenge }, () => ({
    name: 'cup-challenge',
    title: game.say(challenge.title),
    body: [paragraph(game.say(challenge.goal)), ...starLines(game, challenge)],
  }));
}

export function dailyScreen(game: Game): Describe {
  const date = localDate(game.ports.now());
  const plan = dailyPlan(date);
  return briefing(game, plan, { kind: 'daily', date }, () => {
    const score = game.saves.progress.daily[date];
    const key = score === undefined ? 'daily.unplayed' : 'daily.best';
    return {
      name: 'daily',
      title: game.say('daily.heading'),
      body: [paragraph(game.say(key, { date, score }), 'calendar'), ...scoredPlanLines(game, plan)],
    };
  });
}

export function linkScreen(game: Game, challenge: Dare): Describe {
  const { plan, score, name = '' } = challenge;
  return briefing(game, plan, { kind: 'link', challenge }, () => ({
    name: 'challenge',
    title: game.say('link.heading'),
    body: [
      paragraph(game.say(name ? 'link.beatName' : 'link.beat', { name, score }), 'cup'),
      ...scoredPlanLines(game, plan),
    ],
  }));
}
