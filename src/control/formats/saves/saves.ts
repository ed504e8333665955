import type { Message } from '../../words/message';
import { mergeProgress, validProgress, withProgress, type FeatId, type Progress } from './progress';
import { readSaveFile, SAVE_VERSION, writeSaveFile } from './save-file';
import { DEFAULT_SETTINGS, validSettings, type Settings } from './settings';
import { StoredDocument } from './stored-document';
import type { TextStorage } from './text-storage';

const SETTINGS_KEY = 'canyon-bumpers.settings';
const PROGRESS_KEY = 'canyon-bumpers.progress';

/** The player's settings and progress. Whatever storage does, they work for the visit. */
export class Saves {
  private current = { settings: DEFAULT_SETTINGS, progress: validProgress({}) };
  /** Changes that storage has not taken yet; each later write tries them again. */
  private unsaved: Partial<Settings> = {};
  private readonly storedSettings: StoredDocument;
  private readonly storedProgress: StoredDocument;
  private readonly listeners = new Set<() => void>();
  private readonly reported = new Set<Message['key']>();

  /** `notify` hears of each kind of storage fault once, maybe before the constructor returns. */
  constructor(
    storage: TextStorage,
    private readonly notify: (message: Message) => void,
  ) {
    const report = (fault: Message): void => this.reportOnce(fault);
    this.storedSettings = new StoredDocument(storage, SETTINGS_KEY, SAVE_VERSION, report);
    this.storedProgress = new StoredDocument(storage, PROGRESS_KEY, SAVE_VERSION, report);
    this.synchronise();
    storage.watch(() => this.synchronise());
  }

  /** Replaced on a change, never edited in place. */
  get settings(): Readonly<Settings> {
    return this.current.settings;
  }

  get progress(): Progress {
    return this.current.progress;
  }

  change(patch: Partial<Settings>): void {
    Object.assign(this.unsaved, validSettings(patch));
    this.synchronise();
  }

  /** Keeps the best. */
  awardStars(id: string, stars: number): void {
    this.synchronise(validProgress({ stars: { [id]: stars } }));
  }

  /** Keeps the best. */
  recordDaily(date: string, score: number): void {
    this.synchronise(validProgress({ daily: { [date]: score } }));
  }

  /** Keeps the best of each. */
  recordFeats(feats: Partial<Record<FeatId, number>>): void {
    this.synchronise(validProgress({ feats }));
  }

  /** Calls back after any change, another tab's included. Returns the way to stop. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  exportText(): string {
    return writeSaveFile(this.settings, this.progress);
  }

  /** Takes the file's settings and the better of each result. A Refusal changes nothing. */
  importText(text: string): { isWhole: boolean } {
    const { settings, progress, skipped } = readSaveFile(text);
    Object.assign(this.unsaved, settings);
    this.synchronise(progress);
    if (skipped > 0) this.notify({ key: 'save.partlyImported', values: { count: skipped } });
    return { isWhole: skipped === 0 };
  }

  /** Brings this tab and storage level. Progress goes first: it matters most if room is short. */
  private synchronise(gained = validProgress({})): void {
    const next = { progress: this.exchangeProgress(gained), settings: this.exchangeSettings() };
    const { progress, settings } = this.current;
    if (JSON.stringify(next) === JSON.stringify({ progress, settings })) return;
    this.current = next;
    for (const listener of [...this.listeners]) listener();
  }

  /** Two tabs can write at the same instant; the loser puts its bests back when it hears of it. */
  private exchangeProgress(gained: Progress): Progress {
    const stored = validProgress(this.storedProgress.read() ?? {});
    const best = mergeProgress(mergeProgress(this.progress, gained), stored);
    if (JSON.stringify(mergeProgress(stored, best)) !== JSON.stringify(stored)) {
      this.storedProgress.update((fields) => withProgress(fields, best));
    }
    return best;
  }

  /** Only changed fields are written, so the others stay as other tabs and releases left them. */
  private exchangeSettings(): Settings {
    const stored = validSettings(this.storedSettings.read() ?? {});
    const settings = { ...this.settings, ...stored, ...this.unsaved };
    if (this.storedSettings.update((fields) => ({ ...fields, ...this.unsaved }))) this.unsaved = {};
    return settings;
  }

  private reportOnce(fault: Message): void {
    if (this.reported.has(fault.key)) return;
    this.reported.add(fault.key);
    this.notify(fault);
  }
}
