import { expect } from 'chai';
import * as harfbuzz from 'harfbuzzjs';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import subsetFont from 'subset-font';
import { STRINGS } from '../../../src/control/words/table';
import { DIST, ROOT } from '../../browser/support';

const read = (name: string) => readFileSync(join(DIST, name));

function filesLike(pattern: RegExp) {
  const all = readdirSync(DIST, { recursive: true, encoding: 'utf8' });
  const found = all.filter((name) => pattern.test(name));
  expect(found, String(pattern)).not.to.be.empty;
  return found;
}

describe('The built site', () => {
  it('has a glyph for every character that a player can see', async () => {
    const text = Object.values(STRINGS).flat().join('').replaceAll('\n', '');
    const drawn = new Set<number>();
    for (const name of filesLike(/\.woff2$/)) {
      // HarfBuzz reads no WOFF2, and this is the converter at hand.
      const font = await subsetFont(read(name), text, { targetFormat: 'sfnt' });
      const face = new harfbuzz.Face(new harfbuzz.Blob(font));
      face.collectUnicodes().forEach((code) => drawn.add(code));
    }
    const lacking = [...new Set(text)].filter((character) => !drawn.has(character.codePointAt(0)!));
    expect(lacking).to.deep.equal([]);
  });

  it('holds the same bytes in each brotli copy as in its file', () => {
    for (const name of filesLike(/\.br$/)) {
      const plain = read(name.replace(/\.br$/, ''));
      expect(brotliDecompressSync(read(name)).equals(plain), name).to.be.true;
    }
  });

  it('carries the licences of its libraries and fonts, and none of the inspector', () => {
    const licences = String(read('licences.txt'));
    const parts = ['@babylonjs/core', 'Apache License', 'lilita-one', 'noto-sans-sc', 'OPEN FONT'];
    for (const part of [...parts, 'workbox-precaching']) {
      expect(licences.includes(part), part).to.be.true;
    }
    // The file lists every package that the bundler drew on.
    expect(licences.includes('@babylonjs/inspector'), 'the inspector').to.be.false;
  });

  it('does not name the folder that it was built in', () => {
    const telling = filesLike(/\.(js|html)$/).filter((name) => read(name).includes(`${ROOT}/src`));
    expect(telling).to.deep.equal([]);
  });
});
