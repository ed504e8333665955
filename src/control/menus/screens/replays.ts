import type { Needs } from '../services';
import type { ReplayLabel } from '../../formats/replay/replay-shelf';
import { clockText } from './figures';
import { button, paragraph, type Button, type Describe } from '../screen';

/** The replays kept on the device, and the way to open one from a file. */
export function replaysScreen(
  needs: Needs<'replays' | 'sharing' | 'profile' | 'attempt' | 'vr'>,
): Describe {
  const { say, screens, replays, sharing, profile, attempt, vr } = needs;

  async function pick(): Promise<void> {
    const hasLeft = screens.watchForLeaving();
    const [file] = await sharing.pickFiles();
    if (file && !hasLeft()) await replays.watchFile(file);
  }

  function entry(
    { id, mode, arena, playedAt, durationSeconds, cars }: ReplayLabel,
    at: number,
  ): Button {
    const date = new Date(playedAt).toLocaleString(profile.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    return button(`replay-${at}`, {
      label: say('plan.where', { mode: say(`mode.${mode}`), arena: say(`arena.${arena}`) }),
      detail: say('replays.detail', { date, length: clockText(durationSeconds), cars }),
      act: () => void attempt(() => replays.watchKept(id)),
    });
  }

  void attempt(() => replays.list());
  return () => ({
    name: 'replays',
    shape: 'sheet',
    title: say('replays.title'),
    body:
      replays.labels?.length === 0
        ? [paragraph(say('replays.none'))]
        : (replays.labels ?? []).map(entry),
    actions: vr.active
      ? []
      : [
          button('open-replay', {
            label: say('replays.open'),
            icon: 'open',
            act: () => void attempt(pick),
          }),
        ],
    back: screens.close,
  });
}
