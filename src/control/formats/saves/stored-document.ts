import { Refusal, type Message } from '../../words/message';
import { judgeVersion, parseFields, type Fields } from '../fields';
import type { TextStorage } from './text-storage';

/**
 * A versioned JSON object in storage. It lives under the first of `key`, `key.2`, `key.3`, … that
 * is free or readable. So what this release cannot read is set aside by leaving it where it is,
 * which needs no room, and the release that wrote it still finds it there.
 */
export class StoredDocument {
  constructor(
    private readonly storage: TextStorage,
    private readonly key: string,
    private readonly version: number,
    private readonly report: (fault: Message) => void,
  ) {}

  /** Undefined when storage fails. */
  read(): Fields | undefined {
    return this.attempt(() => this.locate().fields);
  }

  /** Edits what is stored right now, which another tab may have changed. Says if that worked. */
  update(edit: (stored: Fields) => Fields): boolean {
    const done = this.attempt(() => {
      const { key, fields } = this.locate();
      const edited = edit(fields);
      // Writing nothing new would still wake the other tabs, and they would answer in kind.
      if (JSON.stringify(edited) !== JSON.stringify(fields)) this.write(key, edited);
      return true;
    });
    return done ?? false;
  }

  private locate(): { key: string; fields: Fields } {
    let obstacle: 'newer' | 'unreadable' | undefined;
    for (let place = 1; ; place++) {
      const key = place === 1 ? this.key : `${this.key}.${place}`;
      const text = this.storage.read(key);
      if (text === null) {
        if (obstacle) this.startAfresh(key, obstacle);
        return { key, fields: {} };
      }
      const fields = parseFields(text);
      const verdict = judgeVersion(fields, this.version);
      if (verdict === 'readable') return { key, fields };
      obstacle = verdict;
    }
  }

  /** Claims the key at once, so that the next visit does not tell the player again. */
  private startAfresh(key: string, obstacle: 'newer' | 'unreadable'): void {
    this.report({ key: `save.${obstacle}Kept` });
    this.write(key, {});
  }

  private write(key: string, fields: Fields): void {
    this.storage.write(key, JSON.stringify({ ...fields, version: this.version }));
  }

  private attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.report(error.reason);
      return undefined;
    }
  }
}
