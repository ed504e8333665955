import { Refusal, type Message } from '../../control/words/message';
import { storageRefusal } from './storage-refusal';

const LAYOUT_VERSION = 1;
const LABELS = 'labels';
const CONTENTS = 'contents';

interface Stores {
  labels: IDBObjectStore;
  contents: IDBObjectStore;
}

/** How many items a shelf holds, and what to say to one more. */
interface ShelfLimit {
  items: number;
  reason: Message;
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A full disk shows only here, after every request has succeeded. */
function commitOf(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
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
    return this.transact('readonly', ({ labels }) => resultOf(labels.getAll()));
  }

  /** Undefined if there is no such item. */
  content(id: string): Promise<unknown> {
    return this.transact('readonly', ({ contents }) => resultOf(contents.get(id)));
  }

  /** Adds or replaces an item. Without `content`, only the label changes. */
  put(id: string, label: unknown, content?: unknown): Promise<void> {
    return this.transact('readwrite', async ({ labels, contents }) => {
      const ids = await resultOf(labels.getAllKeys());
      if (this.limit && ids.length >= this.limit.items && !ids.includes(id)) {
        throw new Refusal(this.limit.reason);
      }
      if (content !== undefined) contents.put(content, id);
      labels.put(label, id);
    });
  }

  remove(id: string): Promise<void> {
    return this.transact('readwrite', async ({ labels, contents }) => {
      labels.delete(id);
      contents.delete(id);
    });
  }

  /** Connects for each job: a connection kept open goes stale, and blocks other tabs' upgrades. */
  private async transact<Result>(
    mode: IDBTransactionMode,
    work: (stores: Stores) => Promise<Result>,
  ): Promise<Result> {
    let database: IDBDatabase | undefined;
    try {
      database = await this.connect();
      const transaction = database.transaction([LABELS, CONTENTS], mode);
      const labels = transaction.objectStore(LABELS);
      const contents = transaction.objectStore(CONTENTS);
      const [result] = await Promise.all([work({ labels, contents }), commitOf(transaction)]);
      return result;
    } catch (error) {
      throw storageRefusal(error);
    } finally {
      database?.close();
    }
  }

  private connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(`canyon-bumpers.${this.name}`, LAYOUT_VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(LABELS);
      request.result.createObjectStore(CONTENTS);
    };
    return resultOf(request);
  }
}
