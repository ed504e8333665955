import { labelOf, type ReplayLabel } from '../../formats/replay/replay-shelf';
import type { StringKey } from '../../words/table';
import { button, paragraph, type Button, type Describe, type Widget } from '../screen';
import type { Needs } from '../services';
import { clockText } from './figures';

/** The last few matches, the replays kept on the device, and the way to open one from a file. */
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
    name: string,
    key: StringKey,
    label: Omit<ReplayLabel, 'id'>,
    watch: () => unknown,
  ): Button {
    const { mode, arena, playedAt, durationSeconds, cars } = label;
    const date = new Date(playedAt).toLocaleString(profile.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    return button(name, {
      label: say(key, { mode: say(`mode.${mode}`), arena: say(`arena.${arena}`) }),
      detail: say('replays.detail', { date, length: clockText(durationSeconds), cars }),
      act: () => void attempt(watch),
    });
  }

  function entries(): Widget[] {
    const { unsaved } = replays;
    const [recent, kept] = [replays.labels('recent'), replays.labels('kept')];
    const all = [
      ...(unsaved
        ? [
            entry('unsaved', 'replays.unsaved', labelOf(unsaved), () =>
              replays.watch(async () => unsaved),
            ),
          ]
        : []),
      ...(recent ?? []).map((label, at) =>
        entry(`recent-${at}`, 'replays.recent', label, () =>
          replays.watchListed('recent', label.id),
        ),
      ),
      ...(kept ?? []).map((label, at) =>
        entry(`replay-${at}`, 'plan.where', label, () => replays.watchListed('kept', label.id)),
      ),
    ];
    return all.length === 0 && kept ? [paragraph(say('replays.none'))] : all;
  }

  void attempt(() => Promise.all([replays.list('recent'), replays.list('kept')]));
  return () => ({
    name: 'replays',
    shape: 'sheet',
    title: say('replays.title'),
    body: entries(),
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
