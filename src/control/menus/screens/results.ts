import { signal } from '@preact/signals-core';
import { standings } from '../../../model/standings';
import { dareUrl } from '../../formats/links/dare';
import { challengeScore } from '../../formats/links/score';
import { ReplayShow } from '../../formats/replay/replay-show';
import type { Session } from '../../session/session';
import { CHALLENGES, starsMet } from '../cup/challenges';
import type { Coverage } from '../match/coverage';
import { isTouring } from '../match/stakes';
import type { RouteTo } from '../routes';
import {
  button,
  type Button,
  type Describe,
  type Exhibit,
  type Screen,
  type TableRow,
} from '../screen';
import type { Needs } from '../services';
import { vrCorner } from './corners';
import { nameplateOf } from './figures';
import { lobbyButtons, rematchButton } from './room-buttons';
import { verdictOf } from './verdict';

type ResultsNeeds = Needs<
  'tell' | 'profile' | 'matches' | 'vr' | 'notices' | 'sharing' | 'pageUrl'
>;

/** Thumbs that are still on the pedals get this long to stop. */
export const RESULTS_WAIT_SECONDS = 1;
const ROUNDING = 1e-6;
const PODIUM_PLACES = 3;
const COLUMNS = ['results.points', 'results.knockouts', 'results.falls', 'results.hits'] as const;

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

function podiumOf({ state, lineup }: Session, confetti: boolean): Exhibit {
  const ids = standings(state)
    .slice(0, PODIUM_PLACES)
    .map(({ id }) => id);
  return {
    kind: 'podium',
    entrants: ids.map((id) => lineup[id]),
    numbers: ids.map((id) => id + 1),
    confetti,
  };
}

async function dare(needs: ResultsNeeds, { booking: { plan }, session }: Coverage): Promise<void> {
  const { say, sharing, pageUrl, notices } = needs;
  const score = challengeScore(session.state, session.followedCar);
  const url = dareUrl(pageUrl, { plan, score });
  const outcome = await sharing.shareLink(url, say('link.invitation', { score }));
  if (outcome === 'copied') notices.add({ key: 'link.copied', values: { score } });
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
    ...(isTouring(coverage.booking.stakes)
      ? { label: say('results.onward'), icon: 'play' }
      : { label: say('results.rematch'), icon: 'restart' }),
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
  const { party } = matches;
  if (party) {
    const room = button('menu', {
      label: say('room.menu'),
      icon: 'friends',
      act: () => screens.open({ to: 'room-menu', party }),
    });
    return [
      rematchButton(needs, party),
      room,
      ...(replay.durationSeconds > 0 ? [watch] : []),
      ...lobbyButtons(needs, party),
    ];
  }
  if (onward) return [onward, menu, rematch, watch];
  const mayDare = !vr.active && coverage.canDare;
  return mayDare ? [rematch, menu, watch, share] : [rematch, menu, watch];
}

/** Opens on the deciding knock-out in slow motion, which gives way to the podium. */
export function resultsScreen(needs: ResultsNeeds, route: RouteTo<'results'>): Describe {
  const { coverage, replay } = route;
  const { session } = coverage;
  const isReady = signal(false);
  const exhibit = signal<Exhibit>();
  const show = new ReplayShow(replay);
  show.highlight();
  let age = 0;

  function run(seconds: number): void {
    age += seconds;
    isReady.value = age >= RESULTS_WAIT_SECONDS - ROUNDING;
    if (age < show.playback.highlightSeconds) show.run(seconds);
    else exhibit.value ??= podiumOf(session, verdictOf(needs, coverage).isWon);
  }

  return () => {
    const { headline, lines } = verdictOf(needs, coverage);
    const actions = actionsOf(needs, route);
    const waiting: Screen = {
      name: 'playing',
      shape: 'side',
      title: headline,
      body: [...lines, ...tableOf(needs, session)],
      actions: actions.map((action) => ({ ...action, disabled: true })),
      show,
      exhibit: exhibit.value,
      leadsToExhibit: true,
      run,
    };
    if (!isReady.value) return waiting;
    const { restart, quit, party } = needs.matches;
    return {
      ...waiting,
      name: 'results',
      actions,
      corners: { left: [vrCorner(needs)], right: [] },
      restart,
      back: party ? () => needs.screens.open({ to: 'room-menu', party }) : quit,
    };
  };
}
