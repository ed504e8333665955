/** An init script that gives the errors that browsers give when site data is blocked. */
export const BLOCK_STORAGE = `const deny = () => { throw new DOMException('Denied', 'SecurityError'); };
  Object.defineProperty(window, 'localStorage', { get: deny });
  indexedDB.open = deny;`;
