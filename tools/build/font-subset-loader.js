import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';

// Latin letters and punctuation come from the display face, so only CJK blocks are kept.
const CJK = /[\u2e80-\u{2ffff}]/gu;

/** Where an entry of a table of words begins. */
const ENTRY = /^(?= {2}['\w][^:\n]*:)/m;
/** The entries that the title and a countdown show. */
const FIRST_ENTRY = /^ {2}'((game|action|mode|goal|call|coach|status|party|team)\.|\w+\.title')/;

function firstWordsOf(name, text) {
  if (name.endsWith('.json')) return text;
  return text
    .split(ENTRY)
    .filter((entry) => FIRST_ENTRY.test(entry))
    .join('');
}

/**
 * Cuts a Chinese font down to the characters that the files in `textFolders` use. Asked for with
 * `?first`, it keeps only those of the first screens.
 */
export default async function fontSubsetLoader(font) {
  const texts = [];
  for (const folder of this.getOptions().textFolders) {
    this.addContextDependency(folder);
    for (const name of await readdir(folder)) {
      const text = await readFile(join(folder, name), 'utf8');
      texts.push(this.resourceQuery === '?first' ? firstWordsOf(name, text) : text);
    }
  }
  const characters = new Set(texts.join('').match(CJK));
  return subsetFont(font, [...characters].join(''), { targetFormat: 'woff2' });
}

export const raw = true;
