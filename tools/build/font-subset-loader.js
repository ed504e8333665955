import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';

// Latin letters and punctuation come from the display face, so only CJK blocks are kept.
const CJK = /[\u2e80-\u{2ffff}]/gu;

/** Cuts a Chinese font down to the characters that the files in `textFolders` use. */
export default async function fontSubsetLoader(font) {
  const texts = [];
  for (const folder of this.getOptions().textFolders) {
    this.addContextDependency(folder);
    for (const name of await readdir(folder))
      texts.push(await readFile(join(folder, name), 'utf8'));
  }
  const characters = new Set(texts.join('').match(CJK));
  return subsetFont(font, [...characters].join(''), { targetFormat: 'woff2' });
}

export const raw = true;
