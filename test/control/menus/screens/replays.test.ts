import { expect } from 'chai';
import { openDroppedFiles } from '../../../../src/control/menus/dropped-files';
import { refuse } from '../fake-ports';
import { gate, headlessGame, settle, type HeadlessOptions } from '../headless-game';

/** The replay of a duel on the ice, won 5-0. */
async function inAReplay(options?: HeadlessOptions) {
  const visit = await headlessGame({ query: 'play=1&arena=ice', ...options });
  visit.win();
  await visit.press('replay');
  return { ...visit, seconds: () => visit.game.present().show.picture.seconds };
}

async function savedFile() {
  const { device, press } = await inAReplay();
  await press('keep-replay', 'save-file');
  while (device.savedFiles.length === 0) await settle();
  return device.savedFiles[0];
}

describe('A replay', () => {
  it('plays, pauses, slows, scrubs and jumps between knock-outs', async () => {
    const { press, frame, touch, locate, seconds, state } = await inAReplay();
    frame(1);
    await press('speed');
    frame(1);
    await press('pause-replay');
    frame(1);
    expect(seconds()).to.be.closeTo(1.5, 0.01);
    await press('next-knockout', 'next-knockout');
    const second = seconds();
    await press('next-knockout', 'previous-knockout');
    expect(seconds()).to.equal(second).and.be.above(3);
    touch('scrub').slideTo(locate('scrub', 2));
    expect(seconds()).to.be.closeTo(state().tick / 100, 0.1);
  });

  it('follows each car in turn, and leads back to the results', async () => {
    const { game, press, screen } = await inAReplay();
    for (const camera of [{ car: 0 }, { car: 1 }, { style: 'orbit' }]) {
      await press('camera');
      expect(game.present().show.camera).to.include(camera);
    }
    await press('go-back');
    expect(screen()).to.equal('results');
  });

  it('is kept on the device, watched on a later visit, and deleted', async () => {
    const { device, press } = await inAReplay();
    await press('keep-replay', 'keep-on-device');
    device.arenaOnStage = undefined;
    const later = await headlessGame({ device });
    await later.press('garage', 'replays');
    expect(later.text()).to.contain('Duel · Ice Rink');
    await later.press('replay-0');
    expect([later.screen(), device.arenaOnStage]).to.deep.equal(['replay', 'ice']);
    await later.press('delete-replay', 'delete');
    expect(later.names()).to.include('recent-0').and.not.include('replay-0');
  });

  it('opens from a file on another device, and joins the list there when kept', async () => {
    const { device, press, screen, names } = await headlessGame();
    device.filesToPick = [await savedFile()];
    await press('garage', 'replays', 'open-replay');
    while (screen() !== 'replay') await settle();
    await press('keep-replay', 'keep-on-device', 'go-back');
    expect(names()).to.include('replay-0');
  });

  it('says what is wrong with a file that is cut off', async () => {
    const { device, press, screen, notices } = await headlessGame();
    device.filesToPick = [new File([(await savedFile()).slice(0, 400)], 'duel.cbreplay')];
    await press('garage', 'replays', 'open-replay');
    while (notices().length === 0) await settle();
    expect(notices().join()).to.contain('cut off');
    expect(screen()).to.equal('replays');
  });

  it('opens when it is dropped, unless a match has begun while it was read', async () => {
    const file = await savedFile();
    const { game, device, press, screen } = await headlessGame();
    async function drop() {
      await openDroppedFiles(game.services, [file]);
    }
    await drop();
    while (screen() !== 'replay') await settle();
    expect(device.arenaOnStage).to.equal('ice');

    await press('go-back');
    await Promise.all([drop(), press('play')]);
    await settle();
    expect([screen(), device.arenaOnStage]).to.deep.equal(['countdown', 'canyon']);
  });
});

describe('A video of a knock-out', () => {
  it('is filmed, and then saved by a tap of its own', async () => {
    const { device, press, frame, screen } = await inAReplay();
    await press('keep-replay', 'record-video');
    expect([screen(), device.openClips]).to.deep.equal(['recording', 1]);
    frame(10);
    frame(10);
    await settle();
    await press('save-video', 'go-back');
    expect(device.savedFiles.map(({ name }) => name)).to.eql(['canyon-bumpers-knockout.mp4']);
    expect([screen(), device.openClips]).to.deep.equal(['replay', 0]);
  });

  it('is of the one on view, not of one jumped to earlier', async () => {
    const { press, frame, seconds } = await inAReplay();
    await press('next-knockout');
    frame(10);
    const onView = seconds();
    await press('keep-replay', 'record-video');
    expect(seconds()).to.be.closeTo(onView, 4);
  });

  it('can be cancelled, even while it is being finished', async () => {
    const encoder = gate();
    const finish = () => encoder.wait().then(() => new File([], 'late.mp4'));
    const startFilming = () => ({ addFrame() {}, cancel() {}, finish });
    const { type, press, frame, screen } = await inAReplay({ ports: { startFilming } });
    await press('keep-replay', 'record-video');
    frame(10);
    await type('Escape');
    await encoder.open();
    expect(screen()).to.equal('replay');
  });

  it('says why if the browser fails to make it', async () => {
    const finish = async () => refuse('video.failed');
    const startFilming = () => ({ addFrame() {}, cancel() {}, finish });
    const { game, press, frame, screen, notices } = await inAReplay({ ports: { startFilming } });
    await press('keep-replay', 'record-video');
    frame(10);
    await settle();
    expect([screen(), ...notices()]).to.deep.equal(['replay', game.services.say('video.failed')]);
  });
});
