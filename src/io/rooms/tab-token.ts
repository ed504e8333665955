const TOKEN_KEY = 'canyon-bumpers.room-token';
const TOKEN_BYTES = 16;
const TOKEN = /^[0-9a-f]{32}$/;
const HANDOVER = '#seat=';

let token: string | undefined;

/** `crypto.randomUUID` is missing on plain http. */
export function drawToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** This tab's own, and the same after a reload. With storage blocked it lasts until then. */
export function tabToken(): string {
  try {
    const kept = sessionStorage.getItem(TOKEN_KEY) ?? '';
    token ??= TOKEN.test(kept) ? kept : drawToken();
    sessionStorage.setItem(TOKEN_KEY, token);
    return token;
  } catch {
    return (token ??= drawToken());
  }
}

/** The fragment that takes a seat along to this host's https address, whose storage is its own. */
export const seatHandover = (): string => HANDOVER + tabToken();

/** Call it before anything copies the page's address, which must not give the secret away. */
export function takeSeatHandover(): void {
  const { hash, hostname, pathname, search } = location;
  if (!hash.startsWith(HANDOVER)) return;
  history.replaceState(history.state, '', pathname + search);
  const handed = hash.slice(HANDOVER.length);
  // A link from anywhere else would give the player a token that its maker knows.
  const isOurs = document.referrer !== '' && new URL(document.referrer).hostname === hostname;
  if (isOurs && TOKEN.test(handed)) token = handed;
}
