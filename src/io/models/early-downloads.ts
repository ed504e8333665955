/** Nothing, once a download has been claimed. */
const responses = new Map<string, Promise<Response> | undefined>();

/** Starts a download for `claimDownload`. One that the link drops is forgotten. */
export function startDownload(url: string): void {
  if (responses.has(url)) return;
  const response = fetch(url);
  response.catch(() => responses.set(url, undefined));
  responses.set(url, response);
}

/** The download that was started early, once, and otherwise a new one. */
export function claimDownload(url: string): Promise<Response> {
  const response = responses.get(url) ?? fetch(url);
  responses.set(url, undefined);
  return response;
}
