import { REPLAY_MAGIC } from '../formats/replay/replay';
import { SAVE_FORMAT } from '../formats/saves/save-file';
import { Refusal } from '../words/message';
import { importSaveFile, type SettingsNeeds } from './screens/settings';
import type { Needs } from './services';

const OPENING_BYTES = 4096;

/** By its first bytes, since files get renamed; failing that by its ending, for a fitting refusal. */
async function kindOf(file: File): Promise<'replay' | 'save' | 'model'> {
  const opening = await file
    .slice(0, OPENING_BYTES)
    .text()
    .catch(() => {
      throw new Refusal({ key: 'file.unreadable' });
    });
  if (opening.startsWith(REPLAY_MAGIC) || /\.cbreplay$/i.test(file.name)) return 'replay';
  return opening.includes(SAVE_FORMAT) || /\.json$/i.test(file.name) ? 'save' : 'model';
}

/** Opens a dropped save, replay or model. The screen stays as it is unless the file is good. */
export function openDroppedFiles(
  needs: SettingsNeeds & Needs<'matches' | 'replays'>,
  files: readonly File[],
): Promise<void> {
  const { screens, matches, notices, replays } = needs;
  return notices.attempt(async () => {
    if (files.length === 0) return;
    const kind = files.length === 1 ? await kindOf(files[0]) : 'model';
    if (kind === 'save') return importSaveFile(needs, files[0]);
    if (matches.party || matches.coverage?.session.isOver === false)
      throw new Refusal({ key: 'notice.dropLater' });
    if (screens.current.isBusy) throw new Refusal({ key: 'notice.dropBusy' });
    if (kind === 'replay') return replays.watchFile(files[0], matches.quit);
    screens.open({ to: 'importing', files });
  });
}
