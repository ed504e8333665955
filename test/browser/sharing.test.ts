import { expect } from 'chai';
import { bundlePage, openPage, type PageOptions } from './support';

const LINK = 'https://example.org/?challenge=1';
const SHARE = `outcomeOf(() => sharing.shareLink('${LINK}', 'Beat me'))`;
const sheetThatThrows = (name: string) =>
  `void (navigator.share = () => Promise.reject(new DOMException('', '${name}')))`;

async function open(options: PageOptions = {}) {
  const { page } = await openPage({
    folder: await bundlePage('test/browser/pages/saves.ts'),
    ...options,
  });
  return page;
}

describe('sharing a link', () => {
  it('uses the share sheet, and takes a cancelled one for no error', async () => {
    const page = await open();
    await page.evaluate('void (navigator.share = async (data) => void (window.offered = data))');
    expect(await page.evaluate(SHARE)).to.equal('shared');
    expect(await page.evaluate('offered')).to.deep.equal({ url: LINK, text: 'Beat me' });
    await page.evaluate(sheetThatThrows('AbortError'));
    expect(await page.evaluate(SHARE)).to.equal('cancelled');
  });

  it('falls back on the clipboard, then on a selection, and then says so', async () => {
    const page = await open({ context: { permissions: ['clipboard-read', 'clipboard-write'] } });
    await page.evaluate(sheetThatThrows('NotAllowedError'));
    expect(await page.evaluate(SHARE)).to.equal('copied');
    expect(await page.evaluate('navigator.clipboard.readText()')).to.equal(LINK);

    await page.evaluate(`navigator.clipboard.writeText('')`);
    await page.evaluate('navigator.clipboard.writeText = undefined');
    expect(await page.evaluate(SHARE)).to.equal('copied');
    expect(await page.evaluate('navigator.clipboard.readText()')).to.equal(LINK);

    await page.evaluate('void (document.execCommand = () => false)');
    expect(await page.evaluate(SHARE)).to.equal('share.unavailable');
  });
});

describe('a saved replay file', () => {
  it('downloads where the share sheet refuses it, and opens in a clean profile', async () => {
    const sender = await open();
    await sender.evaluate(sheetThatThrows('NotAllowedError'));
    const [download, played] = await Promise.all([
      sender.waitForEvent('download'),
      sender.evaluate(async () => {
        const replay = startRecording(2, { length: 2 }).playOut();
        await sharing.saveFile(replayToFile(replay));
        return replay.knockouts;
      }),
    ]);
    expect(download.suggestedFilename()).to.match(/^canyon-bumpers-duel-.*\.cbreplay$/);

    const path = await download.path();
    const receiver = await open({
      prepare: async (page) => page.on('filechooser', (chooser) => chooser.setFiles(path)),
    });
    const opened = await receiver.evaluate(async () => {
      const [file] = await sharing.pickFiles();
      return (await replayFromFile(file)).knockouts;
    });
    expect(opened).to.deep.equal(played).and.not.to.be.empty;
  });
});
