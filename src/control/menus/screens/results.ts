import { signal } from '@preact/signals-core';
import { standings } from '../../../model/standings';
import { dareUrl } from '../../formats/links/dare';
import { challengeScore } from '../../formats/links/score';
import { ReplayShow } from '../../formats/replay/replay-show';
import type { Session } from '../../session/session';
import { CHALLENGES, starsMet } from '../cup/challenges';
import type { Coverage } from '../match/coverage';
import type { RouteTo } from '../routes';
import {
  button,
  paragraph,
  type Button,
  type Describe,
  type Exhibit,
  type TableRow,
  type Widget,
} from '../screen';
import type { Needs } from '../services';
import { starLines } from './briefings';
import { vrCorner } from './corners';
import { driverName, nameplateOf } from './figures';

type ResultsNeeds = Needs<
  'tell' | 'profile' | 'matches' | 'vr' | 'notices' | 'sharing' | 'pageUrl'
>;

const PODIUM_PLACES = 3;
const COLUMNS = ['results.points', 'results.knockouts', 'results.falls', 'results.hits'] as const;

/** In a crowd it gives a lone player's place, since their row may be on a later page. */
function headlineOf(needs: Needs, session: Session): string {
  const { say } = needs;
  const { state, localCars, followedCar } = session;
  const count = state.cars.length;
  const isAlone = localCars.length === 1;
  if (isAlone && state.winner === followedCar) return say('results.won');
  if (!isAlone || count === 2)
    return say('results.lost', { name: driverName(needs, session, state.winner) });
  const place = standings(state).findIndex(({ id }) => id === followedCar) + 1;
  return say('results.placed', { place, count });
}

function tableOf(needs: Needs, session: Session): TableRow[] {
  const rows = standings(session.state).map(
    ({ id, score, knockouts, falls, hits }, at): TableRow => ({
      kind: 'row',
      driver: nameplateOf(needs, session, id),
      place: at + 1,
      cells: [score, knockouts, falls, hits].map(String),
    }),
  );
  return [{ kind: 'row', cells: COLUMNS.map((key) => needs.say(key)) }, ...rows];
}

/** What the match counted for. */
function verdictOf(needs: ResultsNeeds, { booking: { stakes }, session }: Coverage): Widget[] {
  const { say, profile } = needs;
  const { state, followedCar } = session;
  const score = challengeScore(state, followedCar);
  switch (stakes.kind) {
    case 'free':
      return [];
    case 'cup':
      return starLines(needs, stakes.challenge, starsMet(stakes.challenge, state, followedCar));
    case 'daily':
      return [
        paragraph(say('results.daily', { score, best: profile.progress.daily[stakes.date] })),
      ];
    case 'dare': {
      const target = stakes.dare.score;
      const key = score > target ? 'results.beaten' : 'results.notBeaten';
      return [paragraph(say(key, { score, target }))];
    }
  }
}

function podiumOf({ state, lineup, localCars }: Session): Exhibit {
  const ids = standings(state)
    .slice(0, PODIUM_PLACES)
    .map(({ id }) => id);
  return {
    kind: 'podium',
    entrants: ids.map((id) => lineup[id]),
    numbers: ids.map((id) => id + 1),
    confetti: localCars.includes(state.winner),
  };
}

async function dare(needs: ResultsNeeds, { booking: { plan }, session }: Coverage): Promise<void> {
  const { say, sharing, pageUrl, notices } = needs;
  const score = challengeScore(session.state, session.followedCar);
  const url = dareUrl(pageUrl, { plan, score });
  const outcome = await sharing.shareLink(url, say('link.invitation', { score }));
  if (outcome === 'copied') notices.add({ key: 'link.copied' });
}

/** After a pass in the cup, the way on to the next challenge. */
function onwardFrom(
  { say, screens, matches }: Needs<'matches'>,
  { booking: { stakes }, session }: Coverage,
): Button | undefined {
  if (stakes.kind !== 'cup') return undefined;
  if (!starsMet(stakes.challenge, session.state, session.followedCar)[0]) return undefined;
  const challenge = CHALLENGES.at(CHALLENGES.indexOf(stakes.challenge) + 1);
  const act = (): void => {
    matches.quit();
    screens.open({ to: 'cup' });
    if (challenge) screens.open({ to: 'cup-challenge', challenge });
  };
  return button('next', { label: say('results.next'), icon: 'play', act });
}

function actionsOf(needs: ResultsNeeds, { coverage, replay }: RouteTo<'results'>): Button[] {
  const { say, matches, screens, notices, vr } = needs;
  const onward = onwardFrom(needs, coverage);
  const rematch = button('rematch', {
    label: say('results.rematch'),
    icon: 'restart',
    act: matches.rematch,
  });
  const menu = button('menu', { label: say('action.menu'), icon: 'home', act: matches.quit });
  const watch = button('replay', {
    label: say('results.replay'),
    icon: 'film',
    act: () => screens.open({ to: 'replay', replay }),
  });
  const share = button('share', {
    label: say('results.share'),
    icon: 'share',
    act: () => void notices.attempt(() => dare(needs, coverage)),
  });
  if (onward) return [onward, menu, rematch, watch];
  // A dare is one person's match against bots.
  const mayDare = !vr.active && coverage.booking.players.length === 1;
  return mayDare ? [rematch, menu, watch, share] : [rematch, menu, watch];
}

/** Opens on the deciding knock-out in slow motion, which gives way to the podium. */
export function resultsScreen(needs: ResultsNeeds, route: RouteTo<'results'>): Describe {
  const { coverage, replay } = route;
  const { session } = coverage;
  const exhibit = signal<Exhibit>();
  const show = new ReplayShow(replay);
  show.highlight();
  let secondsLeft = show.playback.highlightSeconds;

  function run(seconds: number): void {
    secondsLeft -= seconds;
    if (secondsLeft > 0) show.run(seconds);
    else exhibit.value ??= podiumOf(session);
  }

  return () => ({
    name: 'results',
    shape: 'side',
    title: headlineOf(needs, session),
    body: [...verdictOf(needs, coverage), ...tableOf(needs, session)],
    actions: actionsOf(needs, route),
    corners: { left: [vrCorner(needs)], right: [] },
    restart: needs.matches.restart,
    show,
    exhibit: exhibit.value,
    leadsToExhibit: true,
    run,
  });
}
