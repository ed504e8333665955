import type { Game } from '../flow/game';
import type { Replay } from '../replay/replay';
import type { ReplayLabel } from '../replay/replay-shelf';
import { clockText } from './figures';
import { replayFiles } from './keep-replay';
import { replayScreen } from './replay';
import { button, paragraph, type Button, type Describe } from './screen';

function watch(game: Game, replay: Replay, remove?: () => Promise<void>): Promise<void> {
  return game.matches.visit(replay.arena, () =>
    game.screens.open(replayScreen(game, replay, remove)),
  );
}

export async function watchFile(game: Game, file: File): Promise<void> {
  await watch(game, await (await replayFiles()).replayFromFile(file));
}

/** The replays kept on the device, and the way to open one from a file. */
export function replaysScreen(game: Game): Describe {
  const { say, ports } = game;
  let labels: ReplayLabel[] | undefined;

  async function list(): Promise<void> {
    labels = await (await ports.replayShelf()).list();
  }

  async function watchKept(id: string): Promise<void> {
    const shelf = await ports.replayShelf();
    await watch(game, await shelf.load(id), () => shelf.remove(id).then(list));
  }

  async function pick(): Promise<void> {
    const [file] = await ports.sharing.pickFiles();
    if (file) await watchFile(game, file);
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

  void game.attempt(list);
  return () => ({
    name: 'replays',
    shape: 'sheet',
    title: say('replays.title'),
    body: labels?.length === 0 ? [paragraph(say('replays.none'))] : (labels ?? []).map(entry),
    actions: game.vr.active
      ? []
      : [
          button('open-replay', {
            label: say('replays.open'),
            icon: 'open',
            act: () => void game.attempt(pick),
          }),
        ],
    back: game.screens.close,
  });
}
