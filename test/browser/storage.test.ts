import { expect } from 'chai';
import { BLOCK_STORAGE, bundlePage, hostSite, openPage, type PageOptions } from './support';

async function open(options: PageOptions = {}) {
  return openPage({ folder: await bundlePage('test/browser/pages/saves.ts'), ...options });
}

describe("the browser's storage", () => {
  it('shares stars between two tabs as they are won, and keeps them over a reload', async () => {
    const site = await hostSite(await bundlePage('test/browser/pages/saves.ts'));
    const first = await open({ site });
    const second = await open({ site, profile: first.page.context() });
    await Promise.all(
      [first, second].map(({ page }, tab) =>
        page.evaluate(`for (let n = 0; n < 20; n++) saves.awardStars('tab${tab}-' + n, 3)`),
      ),
    );
    for (const tab of [first, second]) {
      await tab.until(() => Object.keys(saves.progress.stars).length === 40);
    }
    await first.until(() => localStorage['canyon-bumpers.progress'].match(/tab/g).length === 40);
    await second.close();
    await first.page.reload();
    expect(await first.page.evaluate('Object.keys(saves.progress.stars).length')).to.equal(40);
    site.close();
  });

  it('keeps unreadable and newer data as it found it', async () => {
    const { page } = await open();
    const found = {
      'canyon-bumpers.progress': '{"sta',
      'canyon-bumpers.settings': '{"version":9}',
    };
    await page.evaluate((texts) => void Object.assign(localStorage, texts), found);
    await page.reload();
    await page.evaluate(`saves.awardStars('ram', 1); saves.change({ muted: true })`);
    expect(await page.evaluate('said')).to.have.members(['save.unreadableKept', 'save.newerKept']);
    expect(await page.evaluate('({ ...localStorage })')).to.include(found);
  });

  it('when full says so once, and keeps the earlier stars', async () => {
    const { page } = await open();
    await page.evaluate(() => {
      saves.awardStars('ram', 3);
      for (let size = 1 << 23, key = 0; size > 0; key++) {
        try {
          localStorage.setItem(`${key}`, 'x'.repeat(size));
        } catch {
          size >>= 1;
        }
      }
      saves.awardStars('ice', 2);
      saves.awardStars('hole', 1);
    });
    expect(await page.evaluate('[said, saves.progress.stars.ice]')).to.deep.equal([
      ['storage.full'],
      2,
    ]);
    await page.reload();
    expect(await page.evaluate('saves.progress.stars')).to.deep.equal({ ram: 3 });
  });

  it('when blocked says so, and settings still work for the visit', async () => {
    const { page } = await open({ prepare: (page) => page.addInitScript(BLOCK_STORAGE) });
    await page.evaluate('saves.change({ muted: true })');
    expect(await page.evaluate('[said, saves.settings.muted]')).to.deep.equal([
      ['storage.blocked'],
      true,
    ]);
    expect(await page.evaluate('outcomeOf(shelf.list)')).to.equal('storage.blocked');
  });
});

describe('the shelf of replays', () => {
  it('lists, loads and removes replays over a reload, and keeps none twice', async () => {
    const { page } = await open();
    const played = await page.evaluate(async () => {
      const replay = startRecording(2, { length: 1 }).playOut();
      for (const playedAt of [9, 10, 10]) await shelf.save({ ...replay, playedAt });
      return replay.knockouts;
    });
    await page.reload();
    const labels = await page.evaluate(() => shelf.list());
    expect(labels.map(({ playedAt }) => playedAt)).to.deep.equal([10, 9]);
    const { id } = labels[0];
    expect(await page.evaluate(`shelf.load('${id}').then((kept) => kept.knockouts)`)).to.deep.equal(
      played,
    );
    await page.evaluate(`shelf.remove('${id}')`);
    expect(await page.evaluate(`outcomeOf(() => shelf.load('${id}'))`)).to.equal('replay.gone');
    expect(await page.evaluate('shelf.list()')).to.deep.equal([labels[1]]);
  });

  it('refuses the 51st replay and drops none, even when they all come at once', async () => {
    const { page } = await open();
    const outcomes = await page.evaluate(() => {
      const replay = startRecording(1).finish();
      const attempts = Array.from({ length: 51 }, (_, playedAt) =>
        outcomeOf(() => shelf.save({ ...replay, playedAt })),
      );
      return Promise.all(attempts);
    });
    expect(outcomes.filter(Boolean)).to.deep.equal(['replay.shelfFull']);
    expect(await page.evaluate('shelf.list()')).to.have.length(50);
  });

  it('on a full disk says so, and loses no earlier replay', async () => {
    const { page, devtools, url } = await open();
    await devtools.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(url).origin,
      quotaSize: 300_000,
    });
    const { outcome, kept, playable } = await page.evaluate(async () => {
      const replay = startRecording(8, { mode: 'brawl', length: 30 }).playOut();
      let kept = -1;
      let outcome;
      while (!outcome) outcome = await outcomeOf(() => shelf.save({ ...replay, playedAt: ++kept }));
      const replays = await Promise.all((await shelf.list()).map(({ id }) => shelf.load(id)));
      return { outcome, kept, playable: replays.length };
    });
    expect(outcome).to.equal('storage.full');
    expect(playable).to.equal(kept).and.to.be.above(0);
  });
});
