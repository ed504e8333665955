import { expect } from 'chai';
import { openDroppedFiles } from '../../../src/control/menus/dropped-files';
import { FakeDevice } from './fake-ports';
import { gate, headlessGame, settle, type HeadlessOptions } from './headless-game';

const model = (name = 'rocket.obj', text = 'v 0 0 0') => new File([text], name);

async function withImportedCar(options?: HeadlessOptions) {
  const visit = await headlessGame(options);
  visit.device.filesToPick = [model()];
  await visit.press('garage', 'import', 'pick-files');
  return visit;
}

describe('The garage', () => {
  it('shows the chosen body and paint, and sends them into a match', async () => {
    const { game, press } = await headlessGame();
    await press('garage', 'car-previous', 'paint-3');
    const chosen = { body: 'beetle', paint: 3 };
    expect(game.screen.exhibit?.entrants[0]).to.include(chosen);
    await press('done', 'brawl');
    const [player, ...rivals] = game.services.matches.session.lineup;
    expect(player).to.include(chosen);
    expect(rivals.map(({ paint }) => paint)).not.to.include(3);
  });

  it('imports a model onto the chassis, and has it ready on the next visit', async () => {
    const { device, screen, text } = await withImportedCar({ settings: { body: 'dart' } });
    expect(screen()).to.equal('custom-car');
    expect(text()).to.contain('rocket');
    const { game } = await headlessGame({ device, query: 'play=1' });
    expect(game.services.matches.session.lineup[0]).to.include({
      body: 'classic',
      customCar: 'car-1',
    });
    expect(game.services.garage.models.has('car-1')).to.be.true;
  });

  it('turns, renames and exports a model, and lists it after the four bodies', async () => {
    const { device, press, text } = await withImportedCar();
    await press('tip', 'spin', 'spin', 'rename');
    expect(device.cars.get('car-1')).to.deep.include({
      name: 'rocket',
      turn: { tips: 1, spins: 2 },
    });
    device.answer = '  Comet ';
    await press('rename', 'export', 'done', 'car-previous');
    expect(device.savedFiles[0].name).to.equal('Comet.zip');
    expect(text()).to.contain('Beetle');
    await press('car-next');
    expect(text()).to.contain('Comet');
  });

  it('deletes a model only when asked twice', async () => {
    const { game, device, press, screen } = await withImportedCar();
    await press('delete', 'keep');
    expect(device.cars.size).to.equal(1);
    await press('delete', 'delete');
    expect([device.cars.size, game.services.garage.models.size, screen()]).to.deep.equal([
      0,
      0,
      'garage',
    ]);
  });

  it('says why it turns a file down, and stays as it was', async () => {
    const { game, device, press, text } = await withImportedCar();
    device.filesToPick = [model('empty.obj', '')];
    await press('done', 'import', 'pick-files');
    expect(text()).to.contain('empty.obj is empty');
    expect([device.cars.size, game.services.garage.chosen?.name]).to.deep.equal([1, 'rocket']);
  });

  it('lets the player give up on a slow import, and stays as it was', async () => {
    const device = new FakeDevice();
    const worker = gate();
    const quick = device.ports().carImporter;
    const read: typeof quick.read = (...job) => worker.wait().then(() => quick.read(...job));
    const { press, screen, notices } = await withImportedCar({
      device,
      ports: { carImporter: { ...quick, read } },
    });
    expect(screen()).to.equal('importing');
    await press('go-back');
    await worker.open();
    expect([screen(), device.cars.size, notices()]).to.deep.equal(['garage', 0, []]);
  });

  it('lets the player drive and delete a model that storage will not take', async () => {
    const device = Object.assign(new FakeDevice(), { storageFault: 'storage.blocked' });
    const { game, press, notices } = await withImportedCar({ device });
    expect(notices().join()).to.contain('Cannot save');
    await press('done', 'done', 'play');
    expect(game.services.matches.session.lineup[0].customCar).to.equal('car-1');
    await press('pause', 'menu', 'garage', 'edit', 'delete', 'delete');
    expect(game.services.garage.chosen).to.be.undefined;
  });

  it('says once, not on every visit, that the chosen model has gone', async () => {
    const { device } = await withImportedCar();
    device.cars.clear();
    expect((await headlessGame({ device })).notices().join()).to.contain('no longer');
    expect((await headlessGame({ device })).notices()).to.be.empty;
  });

  it('takes a dropped model from any menu, but never out of a match', async () => {
    const { game, press, screen, notices } = await headlessGame({ query: 'play=1' });
    const drop = () => (openDroppedFiles(game.services, [model()]), settle());
    await drop();
    expect(screen()).to.equal('countdown');
    expect(notices().join()).to.contain('leave the match');
    await press('pause', 'menu', 'cup');
    await drop();
    await press('done');
    expect([screen(), game.services.garage.chosen?.name]).to.deep.equal(['garage', 'rocket']);
  });
});
