import type { TextStorage } from '../../control/formats/saves/text-storage';
import { storageRefusal } from './storage-refusal';

/** Where site data is blocked, even naming `localStorage` throws. */
function withStorage<Result>(use: (storage: Storage) => Result): Result {
  try {
    return use(localStorage);
  } catch (error) {
    throw storageRefusal(error);
  }
}

export const localTextStorage: TextStorage = {
  read: (key) => withStorage((storage) => storage.getItem(key)),
  write: (key, text) => withStorage((storage) => storage.setItem(key, text)),
  watch(listener) {
    addEventListener('storage', (event) => {
      // Whoever clears the site's data means it, so that is no cue to write it all back.
      if (event.newValue !== null) listener();
    });
  },
};
