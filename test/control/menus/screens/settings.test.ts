import { expect } from 'chai';
import { DEFAULT_SETTINGS } from '../../../../src/control/formats/saves/settings';
import { FakeDevice, refuse, tinyCar } from '../fake-ports';
import { headlessGame, type HeadlessGame, type HeadlessOptions } from '../headless-game';

async function carryOver(from: HeadlessGame, options?: HeadlessOptions) {
  await from.press('settings', 'export-saves');
  const to = await headlessGame(options);
  to.device.filesToPick = from.device.savedFiles;
  await to.press('settings', 'import-saves');
  return to;
}

describe('The settings', () => {
  it('each change by their own control, and last to the next visit', async () => {
    const { game, device, press, names } = await headlessGame();
    await press('settings');
    for (const section of names().filter((name) => name.startsWith('settings-'))) {
      await press(section);
      for (const control of names().filter((name) => !/done|go-back|previous/.test(name))) {
        const setting = control.replace('-next', '');
        await press(control);
        expect(game.settings[setting], setting).not.to.equal(DEFAULT_SETTINGS[setting]);
      }
      await press('done');
    }
    expect(game.settings).to.include({ leftHanded: true, muted: true, vrDwell: true });
    expect((await headlessGame({ device })).game.settings).to.deep.equal(game.settings);
  });

  it('stop a volume at silence', async () => {
    const { game, press } = await headlessGame({ settings: { musicVolume: 1 } });
    await press('settings', 'settings-sound', 'musicVolume-previous', 'musicVolume-previous');
    expect(game.settings.musicVolume).to.equal(0);
  });

  it('go to another device with the stars, by export and import', async () => {
    const old = await headlessGame({ settings: { language: 'zh', paint: 4 } });
    old.game.services.saves.awardStars('first-bump', 2);
    const { game, notices } = await carryOver(old);
    expect(game.settings).to.deep.equal(old.game.settings);
    expect(game.services.saves.progress.stars).to.deep.equal({ 'first-bump': 2 });
    expect(notices()).to.deep.equal(['设置和进度已导入。']);
  });

  it('leave a way to steer when a save that tilts comes to a device that cannot', async () => {
    const { game } = await carryOver(await headlessGame({ settings: { steering: 'tilt' } }), {
      ports: { startSensors: async () => refuse('sensors.missing') },
    });
    expect(game.settings.steering).to.equal('buttons');
  });

  it("bring out the imported save's own model, if this device has it", async () => {
    const old = await headlessGame();
    old.game.services.profile.change({ customCar: 'comet' });
    const device = new FakeDevice();
    device.cars.set('comet', tinyCar('comet'));
    expect((await carryOver(old, { device })).game.services.garage.chosen?.id).to.equal('comet');
  });

  it('are untouched by a file that is no save, or a cancelled picker', async () => {
    const { game, device, press, notices } = await headlessGame({ settings: { paint: 4 } });
    await press('settings', 'import-saves');
    expect(notices()).to.be.empty;
    device.filesToPick = [new File(['Dear diary'], 'notes.json')];
    await press('import-saves');
    expect(notices()).to.deep.equal([game.services.say('save.notASave')]);
    expect(game.settings.paint).to.equal(4);
  });
});
