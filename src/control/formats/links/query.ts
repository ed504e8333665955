/** What a sentence, or Markdown's emphasis, leaves on the end of a link. */
const TRAILING_MARKS = /[\s_*~.,;:!'")\]>。，！）…]+$/u;

/** A URL's parameters, after undoing what mail and chat apps do to a link. */
export function readQuery(query: string): URLSearchParams {
  const mended = query
    .replace(/^\?/, '')
    .replace(/%(?:25)*(26|3B|3D|3F)/gi, (_, code: string) => decodeURIComponent(`%${code}`))
    .replace(/&(?:amp;|#38;)+/gi, '&')
    // A tracker's parameters are sometimes added behind a second question mark.
    .replaceAll('?', '&');
  return new URLSearchParams(mended);
}

export function withoutTrailingMarks(value: string): string {
  return value.replace(TRAILING_MARKS, '');
}
