import { expect } from 'chai';
import { playMatches } from './pages/determinism';
import { bundlePage, openPage } from './support';

describe('a seed', () => {
  it('gives the same match to the last bit in Node and in Chromium, 100 times', async () => {
    const { page } = await openPage({
      folder: await bundlePage('test/browser/pages/determinism.ts'),
    });
    const inChromium = await page.evaluate('playMatches(100)');
    expect(new Set(inChromium).size).to.equal(100);
    expect(inChromium).to.deep.equal(playMatches(100));
  });
});
