import { standings } from '../../../model/standings';
import { dareUrl } from '../../formats/links/dare';
import { challengeScore } from '../../formats/links/score';
import { CHALLENGES, starsMet } from '../cup/challenges';
import type { Game } from '../game';
import type { Contest } from '../match/coverage';
import { PLAYER_CAR, type LiveMatch } from '../../session/local-session';
import { ReplayShow } from '../../formats/replay/replay-show';
import type { Replay } from '../../formats/replay/replay';
import { cupChallengeScreen, starLines } from './briefings';
import { vrCorner } from './corners';
import { cupScreen } from './cup';
import { driverOf } from './figures';
import { replayScreen } from './replay';
import {
  button,
  paragraph,
  type Button,
  type Describe,
  type Exhibit,
  type TableRow,
  type Widget,
} from '../screen';

const PODIUM_PLACES = 3;
const COLUMNS = ['results.points', 'results.knockouts', 'results.falls', 'results.hits'] as const;

/** In a crowd it gives the player's place, since their row may be on a later page. */
function headlineOf({ say }: Game, { state, lineup }: LiveMatch): string {
  const count = state.cars.length;
  if (state.winner === PLAYER_CAR) return say('results.won');
  if (count === 2) return say('results.lost', { name: lineup[state.winner].name });
  const place = standings(state).findIndex(({ id }) => id === PLAYER_CAR) + 1;
  return say('results.placed', { place, count });
}

function tableOf({ say }: Game, match: LiveMatch): TableRow[] {
  const rows = standings(match.state).map(
    ({ id, score, knockouts, falls, hits }, at): TableRow => ({
      kind: 'row',
      driver: driverOf(match, id),
      place: at + 1,
      cells: [score, knockouts, falls, hits].map(String),
    }),
  );
  return [{ kind: 'row', cells: COLUMNS.map((key) => say(key)) }, ...rows];
}

/** What the match counted for. */
function verdictOf(game: Game, { occasion, match }: Contest): Widget[] {
  const score = challengeScore(match.state, PLAYER_CAR);
  switch (occasion.kind) {
    case 'free':
      return [];
    case 'cup':
      return starLines(game, occasion.challenge, starsMet(occasion.challenge, match.state));
    case 'daily': {
      const best = game.saves.progress.daily[occasion.date];
      return [paragraph(game.say('results.daily', { score, best }))];
    }
    case 'link': {
      const target = occasion.challenge.score;
      const key = score > target ? 'results.beaten' : 'results.notBeaten';
      return [paragraph(game.say(key, { score, target }))];
    }
  }
}

function podiumOf({ state, lineup }: LiveMatch): Exhibit {
  const ids = standings(state)
    .slice(0, PODIUM_PLACES)
    .map(({ id }) => id);
  return {
    kind: 'podium',
    entrants: ids.map((id) => lineup[id]),
    numbers: ids.map((id) => id + 1),
    confetti: state.winner === PLAYER_CAR,
  };
}

async function dare({ ports, say, notices }: Game, { plan, state }: LiveMatch): Promise<void> {
  const score = challengeScore(state, PLAYER_CAR);
  const url = dareUrl(ports.pageUrl, { plan, score });
  const outcome = await ports.sharing.shareLink(url, say('link.invitation', { score }));
  if (outcome === 'copied') notices.add({ key: 'link.copied' });
}

/** After a pass in the cup, the way on to the next challenge. */
function onwardFrom(game: Game, { occasion, match }: Contest): Button | undefined {
  if (occasion.kind !== 'cup' || !starsMet(occasion.challenge, match.state)[0]) return undefined;
  const next = CHALLENGES.at(CHALLENGES.indexOf(occasion.challenge) + 1);
  const act = (): void => {
    game.matches.quit();
    game.screens.open(cupScreen(game));
    if (next) game.screens.open(cupChallengeScreen(game, next));
  };
  return button('next', { label: game.say('results.next'), icon: 'play', act });
}

function actionsOf(game: Game, contest: Contest, replay: Replay): Button[] {
  const { say, matches, screens } = game;
  const onward = onwardFrom(game, contest);
  const rematch = button('rematch', {
    label: say('results.rematch'),
    icon: 'restart',
    act: matches.rematch,
  });
  const menu = button('menu', { label: say('action.menu'), icon: 'home', act: matches.quit });
  const watch = button('replay', {
    label: say('results.replay'),
    icon: 'film',
    act: () => screens.open(replayScreen(game, replay)),
  });
  const share = button('share', {
    label: say('results.share'),
    icon: 'share',
    act: () => void game.attempt(() => dare(game, contest.match)),
  });
  if (onward) return [onward, menu, rematch, watch];
  return game.vr.active ? [rematch, menu, watch] : [rematch, menu, watch, share];
}

/** Opens on the deciding knock-out in slow motion, which gives way to the podium. */
export function resultsScreen(game: Game, contest: Contest, replay: Replay): Describe {
  const { match } = contest;
  const podium = podiumOf(match);
  const show = new ReplayShow(replay);
  show.highlight();
  let secondsLeft = show.playback.highlightSeconds;

  function run(seconds: number): void {
    if (secondsLeft <= 0) return;
    secondsLeft -= seconds;
    if (secondsLeft > 0) show.run(seconds);
    else game.screens.refresh();
  }

  return () => ({
    name: 'results',
    shape: 'side',
    title: headlineOf(game, match),
    body: [...verdictOf(game, contest), ...tableOf(game, match)],
    actions: actionsOf(game, contest, replay),
    corners: { left: [vrCorner(game)], right: [] },
    show,
    exhibit: secondsLeft > 0 ? undefined : podium,
    run,
  });
}
