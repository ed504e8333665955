import { computed, signal } from '@preact/signals-core';
import { hasWon, pointsOf, standings } from '../../../model/standings';
import { ReplayShow } from '../../formats/replay/replay-show';
import type { Entrant } from '../../session/seats';
import { isShared } from '../../session/show';
import { CHALLENGES, starsMet } from '../cup/challenges';
import { awardsOf } from '../match/awards';
import { bestKnockoutOf } from '../match/best-knockout';
import type { Coverage } from '../match/coverage';
import type { RouteTo } from '../routes';
import {
  button,
  type Button,
  type Describe,
  type Exhibit,
  type Placing,
  type Screen,
  type Widget,
} from '../screen';
import type { Needs } from '../services';
import { vrCorner } from './corners';
import { playersButton } from './couch-buttons';
import { daringOf, type Daring, type DaringNeeds } from './daring';
import { nameplateOf } from './figures';
import { placingWidgets, podiumExhibit } from './placings';
import { isWearing, newPrizeCards, nextPrizeCard } from './prize-cards';
import { byPartyPoints, onwardLook } from './party-results';
import { lobbyButtons, rematchButton } from './room-buttons';
import { verdictOf } from './verdict';

type ResultsNeeds = DaringNeeds &
  Needs<'tell' | 'matches' | 'couchMatch' | 'vr' | 'garage' | 'friends' | 'cue'>;

/** Thumbs that are still on the pedals get this long to stop. */
export const RESULTS_WAIT_SECONDS = 1;
const ROUNDING = 1e-6;

/** Best first. A team shares its place, and each of it shows their own goals. */
function placingsOf(needs: Needs<'tell'>, { session, stats, booking }: Coverage): Placing[] {
  const { state } = session;
  const awards = awardsOf(state, stats);
  const hasTeams = state.setup.sides !== undefined;
  const placings = standings(state).map((car, at) => {
    const count = pointsOf(state, car);
    const unit = hasTeams ? 'goal' : 'point';
    return {
      driver: nameplateOf(needs, session, car.id),
      place: hasTeams ? 2 - Number(hasWon(state, car.id)) : at + 1,
      score: needs.say(Math.abs(count) === 1 ? `results.${unit}` : `results.${unit}Count`, {
        count,
      }),
      award: needs.tell(awards[car.id]),
    };
  });
  const { leg } = booking.plan;
  return leg ? byPartyPoints(needs, leg, session, placings) : placings;
}

/** A prize that is put on shows on the podium at once. */
function dressedLineup({ garage }: Needs<'garage'>, { session, prizes }: Coverage): Entrant[] {
  const { lineup, followedCar, localCars } = session;
  const isOwner = (car: number): boolean => car === followedCar && localCars.length === 1;
  return lineup.map((entrant, car) =>
    prizes.length > 0 && isOwner(car) ? { ...entrant, look: garage.entrant().look } : entrant,
  );
}

/** After a pass in the cup, the way on to the next stop, or to the ending. */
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
    screens.open(challenge ? { to: 'cup-challenge', challenge } : { to: 'cup-won' });
  };
  return challenge
    ? button('next', { label: say('results.next'), icon: 'play', act })
    : button('next', { label: say('cup.trophy'), icon: 'cup', act });
}

function actionsOf(
  needs: ResultsNeeds,
  { coverage, replay }: RouteTo<'results'>,
  daring: Daring,
): Button[] {
  const { say, matches, screens, vr } = needs;
  const onward = onwardFrom(needs, coverage);
  const rematch = button('rematch', {
    ...onwardLook(needs, coverage),
    act: matches.rematch,
  });
  const menu = button('menu', { label: say('action.menu'), icon: 'home', act: matches.quit });
  const watch = button('replay', {
    label: say('results.replay'),
    icon: 'film',
    act: () => screens.open({ to: 'replay', replay }),
  });
  const { party } = matches;
  if (party) {
    const room = button('menu', {
      label: say('room.menu'),
      icon: 'friends',
      act: () => screens.open({ to: 'room-menu', party }),
    });
    return [
      rematchButton(needs, party, rematch),
      room,
      ...(replay.durationSeconds > 0 ? [watch] : []),
      ...lobbyButtons(needs, party),
    ];
  }
  if (onward) return [onward, menu, rematch, watch];
  if (isShared(coverage.session)) return [rematch, menu, watch, playersButton(needs)];
  const mayDare = !vr.active && coverage.canDare;
  return mayDare ? [rematch, menu, watch, daring.dareButton()] : [rematch, menu, watch];
}

/** Opens on the deciding knock-out in slow motion, which gives way to the podium. */
export function resultsScreen(needs: ResultsNeeds, route: RouteTo<'results'>): Describe {
  const { say, screens, vr } = needs;
  const { coverage, replay } = route;
  const { prizes, session } = coverage;
  const isReady = signal(false);
  const isOnPodium = signal(false);
  const placings = computed(() => placingsOf(needs, coverage));
  const isWon = computed(() => verdictOf(needs, coverage).isWon);
  const exhibit = computed((): Exhibit =>
    podiumExhibit(
      dressedLineup(needs, coverage),
      placings.value,
      isWon.value || isWearing(needs, prizes),
    ),
  );
  const daring = daringOf(needs, coverage);
  const knockout = bestKnockoutOf(replay, session.localCars);
  const show = new ReplayShow(replay);
  show.highlight();
  let age = 0;

  function run(seconds: number): void {
    age += seconds;
    if (!isReady.value && age >= RESULTS_WAIT_SECONDS - ROUNDING) {
      isReady.value = true;
      if (prizes.length > 0) needs.cue('star');
    }
    if (age < show.playback.highlightSeconds) show.run(seconds);
    else isOnPodium.value = true;
  }

  const tableButton = (): Button =>
    button('table', {
      label: say('results.table'),
      icon: 'table',
      act: () => screens.open({ to: 'results-table', coverage, exhibit: exhibit.value }),
    });
  const clipButton = (): Button =>
    button('share-video', {
      label: say(session.state.setup.sides ? 'results.goalClip' : 'results.clip'),
      icon: 'video',
      act: () => screens.open({ to: 'recording', show, knockout }),
    });

  function held<Part extends Widget>(widget: Part): Part {
    return isReady.value ? widget : { ...widget, disabled: true };
  }

  return () => {
    const { headline, lines } = verdictOf(needs, coverage);
    const actions = actionsOf(needs, route, daring);
    const cards = isShared(session)
      ? []
      : [...newPrizeCards(needs, prizes), nextPrizeCard(needs)].map(held);
    // A viewer has no share sheet, and no room beside its panel.
    const tools = [tableButton(), ...(knockout ? [clipButton()] : []), ...daring.signButtons()];
    const waiting: Screen = {
      name: 'playing',
      shape: 'side',
      title: headline,
      body: placingWidgets(placings.value, vr.active ? [...cards, ...lines] : lines),
      aside: vr.active ? undefined : [...cards, ...tools.map(held)],
      actions: (vr.active ? [...actions, tableButton()] : actions).map(held),
      show,
      exhibit: isOnPodium.value ? exhibit.value : undefined,
      leadsToExhibit: true,
      run,
    };
    if (!isReady.value) return waiting;
    const { restart, quit, party } = needs.matches;
    return {
      ...waiting,
      name: 'results',
      beckons: prizes.length > 0 && !isWearing(needs, prizes) ? 'wear' : undefined,
      corners: { left: [vrCorner(needs)], right: [] },
      restart,
      back: party ? () => screens.open({ to: 'room-menu', party }) : quit,
    };
  };
}
