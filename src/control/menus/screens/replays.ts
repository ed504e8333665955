import type { Game } from '../game';
import type { Replay } from '../../formats/replay/replay';
import type { ReplayLabel } from '../../formats/replay/replay-shelf';
import { clockText } from './figures';
import { replayFiles } from './keep-replay';
import { replayScreen } from './replay';
import { button, paragraph, type Button, type Describe } from '../screen';

async function watch(
  game: Game,
  loading: Promise<Replay>,
  remove?: () => Promise<void>,
): Promise<void> {
  const { screens, matches } = game;
  const hasLeft = screens.watchForLeaving();
  const replay = await loading;
  if (hasLeft()) return;
  await matches.visit(replay.arena, () => screens.open(replayScreen(game, replay, remove)));
}

export function watchFile(game: Game, file: File): Promise<void> {
  const loading = replayFiles().then(({ replayFromFile }) => replayFromFile(file));
  return watch(game, loading);
}

/** The replays kept on the device, and the way to open one from a file. */
export function replaysScreen(game: Game): Describe {
  const { say, ports, screens, replays } = game;
  const watchKept = (id: string): Promise<void> =>
    watch(game, replays.load(id), () => replays.remove(id));

  async function pick(): Promise<void> {
    const hasLeft = screens.watchForLeaving();
    const [file] = await ports.sharing.pickFiles();
    if (file && !hasLeft()) await watchFile(game, file);
  }

  function entry(
    { id, mode, arena, playedAt, durationSeconds, cars }: ReplayLabel,
    at: number,
  ): Button {
    const date = new Date(playedAt).toLocaleString(game.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    return button(`replay-${at}`, {
      label: say('plan.where', { mode: say(`mode.${mode}`), arena: say(`arena.${arena}`) }),
      detail: say('replays.detail', { date, length: clockText(durationSeconds), cars }),
      act: () => void game.attempt(() => watchKept(id)),
    });
  }

  void game.attempt(() => replays.list());
  return () => ({
    name: 'replays',
    shape: 'sheet',
    title: say('replays.title'),
    body:
      replays.labels?.length === 0
        ? [paragraph(say('replays.none'))]
        : (replays.labels ?? []).map(entry),
    actions: game.vr.active
      ? []
      : [
          button('open-replay', {
            label: say('replays.open'),
            icon: 'open',
            act: () => void game.attempt(pick),
          }),
        ],
    back: screens.close,
  });
}
