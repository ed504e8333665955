const ASKING_MS = 10_000;

/**
 * What the page's host says of itself; undefined if it cannot be reached. Any static host answers
 * HEAD for the page without an error, and the service worker lets it through.
 */
export async function askOwnHost(): Promise<Headers | undefined> {
  try {
    const signal = AbortSignal.timeout(ASKING_MS);
    const response = await fetch(location.pathname, { method: 'HEAD', cache: 'no-store', signal });
    return response.status < 500 ? response.headers : undefined;
  } catch {
    return undefined;
  }
}
