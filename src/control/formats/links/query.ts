/** What a sentence, or Markdown's emphasis, leaves on the end of a link. */
const TRAILING_MARKS = /[\s_*~.,;:!'")\]>。，！）…]+$/u;

const unescapeMarks = (text: string): string =>
  text.replace(/%(?:25)*(26|3B|3D|3F)/gi, (_, code: string) => decodeURIComponent(`%${code}`));

/** A URL's parameters, after undoing what mail and chat apps do to a link. */
export function readQuery(query: string): URLSearchParams {
  const pairs = query
    .replace(/^\?/, '')
    .split('&')
    // A pair with an equals sign of its own was escaped on purpose, as a name may be.
    .map((pair) =>
      pair.split('?')[0].includes('=') ? pair.replace(/^amp%3B/i, '') : unescapeMarks(pair),
    )
    .join('&')
    .replace(/&(?:amp;|#38;)+/gi, '&')
    // A tracker's parameters are sometimes added behind a second question mark.
    .replaceAll('?', '&');
  return new URLSearchParams(pairs);
}

export function withoutTrailingMarks(value: string): string {
  return value.replace(TRAILING_MARKS, '');
}
