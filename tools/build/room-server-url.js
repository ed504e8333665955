/** The room server that CANYON_ROOMS names, ending in a slash; empty if it names none. */
export function roomServerUrl({ CANYON_ROOMS: text } = process.env) {
  if (!text) return '';
  if (!/^(http|ws)s?:\/\//.test(text) || !URL.canParse(text)) {
    throw new Error(`CANYON_ROOMS takes a URL such as https://rooms.example.com/, not "${text}".`);
  }
  const { origin, pathname } = new URL(text.replace(/^ws/, 'http'));
  return origin + pathname.replace(/\/?$/, '/');
}
