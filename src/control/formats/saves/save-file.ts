import { Refusal } from '../../words/message';
import { fieldsOf, judgeVersion, parseFields } from '../fields';
import { validProgress, type Progress } from './progress';
import { validSettings, type Settings } from './settings';

/** One version covers the stored settings, the stored progress and the exported file. */
export const SAVE_VERSION = 1;
export const SAVE_FORMAT = 'canyon-bumpers-save';
const PARTS = ['format', 'version', 'settings', 'progress'];
const MAX_MEGABYTES = 1;

interface SaveFile {
  settings: Partial<Settings>;
  progress: Progress;
  /** How many entries were not understood. */
  skipped: number;
}

export function writeSaveFile(settings: Settings, progress: Progress): string {
  const file = { format: SAVE_FORMAT, version: SAVE_VERSION, settings, progress };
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

/** Every value in a tree of objects, whatever it is called, down to `depth`. */
function countValues(tree: unknown, depth = 2): number {
  if (tree === undefined) return 0;
  if (depth === 0 || tree !== fieldsOf(tree)) return 1;
  return Object.values(fieldsOf(tree)).reduce<number>(
    (sum, part) => sum + countValues(part, depth - 1),
    0,
  );
}

export function readSaveFile(text: string): SaveFile {
  checkSaveSize(text.length);
  // Trimming also drops the byte-order mark that some editors add.
  const file = parseFields(text.trim());
  if (file.format !== SAVE_FORMAT) {
    throw new Refusal({ key: text.includes(SAVE_FORMAT) ? 'save.damaged' : 'save.notASave' });
  }
  const verdict = judgeVersion(file, SAVE_VERSION);
  if (verdict === 'newer') throw new Refusal({ key: 'save.newer' });

  const givenProgress = fieldsOf(file.progress);
  const settings = validSettings(fieldsOf(file.settings));
  const progress = validProgress(givenProgress);
  const kept = countEntries(settings, ...Object.values(progress));
  if (verdict === 'unreadable' || kept === 0) throw new Refusal({ key: 'save.damaged' });

  const given = countValues(file.settings, 1) + countValues(file.progress);
  const strange = Object.keys(file).filter((part) => !PARTS.includes(part)).length;
  return { settings, progress, skipped: given + strange - kept };
}
