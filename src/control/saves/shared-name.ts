const MAX_CHARACTERS = 24;
/** Control characters, line breaks, half characters, and marks that reverse the text after them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** A name that crosses between devices, as one short line of plain text. */
export function sharedName(name: string): string {
  const characters = Array.from(name.replace(UNPRINTABLE, '').trim());
  return characters.slice(0, MAX_CHARACTERS).join('').trim();
}
