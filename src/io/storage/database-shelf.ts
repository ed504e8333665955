import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { Refusal, type Message } from '../../control/words/message';
import { storageRefusal } from './storage-refusal';

const LAYOUT_VERSION = 1;
const LABELS = 'labels';
const CONTENTS = 'contents';

interface Stores<Mode extends IDBTransactionMode> {
  labels: IDBPObjectStore<unknown, string[], typeof LABELS, Mode>;
  contents: IDBPObjectStore<unknown, string[], typeof CONTENTS, Mode>;
}

/** How many items a shelf holds, and what to say to one more. */
interface ShelfLimit {
  items: number;
  reason: Message;
}

/**
 * Large items in IndexedDB, by id. Each has a small label, so that listing them reads no content.
 * A write happens whole or not at all, and every failure is a Refusal. What is read is `unknown`,
 * since any release may have written it.
 */
export class DatabaseShelf {
  constructor(
    private readonly name: string,
    private readonly limit?: ShelfLimit,
  ) {}

  /** In order of id. */
  labels(): Promise<unknown[]> {
    return this.transact('readonly', ({ labels }) => labels.getAll());
  }

  /** Undefined if there is no such item. */
  content(id: string): Promise<unknown> {
    return this.transact('readonly', ({ contents }) => contents.get(id));
  }

  /** Adds or replaces an item. Without `content`, only the label changes. */
  put(id: string, label: unknown, content?: unknown): Promise<void> {
    return this.transact('readwrite', async ({ labels, contents }) => {
      const ids = await labels.getAllKeys();
      if (this.limit && ids.length >= this.limit.items && !ids.includes(id)) {
        throw new Refusal(this.limit.reason);
      }
      if (content !== undefined) await contents.put(content, id);
      await labels.put(label, id);
    });
  }

  /**
   * Sets some fields in both an item's label and its content, in one step that no other tab can
   * come between. Answers with the new label, or undefined if there is no such item.
   */
  amend(id: string, fields: object): Promise<unknown> {
    return this.transact('readwrite', async ({ labels, contents }) => {
      for (const store of [contents, labels]) {
        const stored: unknown = await store.get(id);
        if (stored instanceof Object) await store.put({ ...stored, ...fields }, id);
      }
      return labels.get(id);
    });
  }

  remove(id: string): Promise<void> {
    return this.transact('readwrite', async ({ labels, contents }) => {
      await labels.delete(id);
      await contents.delete(id);
    });
  }

  /** Connects for each job: a connection kept open goes stale, and blocks other tabs' upgrades. */
  private async transact<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (stores: Stores<Mode>) => Promise<Result>,
  ): Promise<Result> {
    let database: IDBPDatabase | undefined;
    try {
      database = await this.connect();
      const transaction = database.transaction([LABELS, CONTENTS], mode);
      const labels = transaction.objectStore(LABELS);
      const contents = transaction.objectStore(CONTENTS);
      // A full disk shows only at the commit, after every request has succeeded.
      const [result] = await Promise.all([work({ labels, contents }), transaction.done]);
      return result;
    } catch (error) {
      throw storageRefusal(error);
    } finally {
      database?.close();
    }
  }

  private connect(): Promise<IDBPDatabase> {
    return openDB(`canyon-bumpers.${this.name}`, LAYOUT_VERSION, {
      upgrade(database) {
        database.createObjectStore(LABELS);
        database.createObjectStore(CONTENTS);
      },
    });
  }
}
