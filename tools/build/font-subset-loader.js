import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';

// Latin letters and punctuation come from the display face, so only CJK blocks are kept.
const CJK = /[\u2e80-\u{2ffff}]/gu;

/** Cuts a Chinese font down to the characters that the files in `textFolder` use. */
export default async function fontSubsetLoader(font) {
  const { textFolder } = this.getOptions();
  this.addContextDependency(textFolder);
  const names = await readdir(textFolder);
  const texts = await Promise.all(names.map((name) => readFile(join(textFolder, name), 'utf8')));
  const characters = new Set(texts.join('').match(CJK));
  return subsetFont(font, [...characters].join(''), { targetFormat: 'woff2' });
}

export const raw = true;
