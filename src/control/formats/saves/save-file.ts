import { Refusal } from '../../words/message';
import { fieldsOf, judgeVersion, parseFields } from '../fields';
import { validProgress, type Progress } from './progress';
import { validSettings, type Settings } from './settings';

/** One version covers the stored settings, the stored progress and the exported file. */
export const SAVE_VERSION = 1;
const FORMAT = 'canyon-bumpers-save';
const MAX_MEGABYTES = 1;

interface SaveFile {
  settings: Partial<Settings>;
  progress: Progress;
  /** How many entries were not valid. */
  skipped: number;
}

export function writeSaveFile(settings: Settings, progress: Progress): string {
  const file = { format: FORMAT, version: SAVE_VERSION, settings, progress };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Lets a caller turn a file down before reading it. */
export function checkSaveSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1e6) {
    throw new Refusal({ key: 'save.tooLarge', values: { megabytes: MAX_MEGABYTES } });
  }
}

function countEntries(...tables: unknown[]): number {
  return tables.flatMap((table) => Object.keys(fieldsOf(table))).length;
}

export function readSaveFile(text: string): SaveFile {
  checkSaveSize(text.length);
  // Trimming also drops the byte-order mark that some editors add.
  const file = parseFields(text.trim());
  if (file.format !== FORMAT) {
    throw new Refusal({ key: text.includes(FORMAT) ? 'save.damaged' : 'save.notASave' });
  }
  const verdict = judgeVersion(file, SAVE_VERSION);
  if (verdict === 'newer') throw new Refusal({ key: 'save.newer' });

  const givenProgress = fieldsOf(file.progress);
  const settings = validSettings(fieldsOf(file.settings));
  const progress = validProgress(givenProgress);
  const kept = countEntries(settings, progress.stars, progress.daily);
  if (verdict === 'unreadable' || kept === 0) throw new Refusal({ key: 'save.damaged' });

  const given = countEntries(file.settings, givenProgress.stars, givenProgress.daily);
  return { settings, progress, skipped: given - kept };
}
