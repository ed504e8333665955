import { expect } from 'chai';
import { openDroppedFiles } from '../../../src/control/menus/dropped-files';
import { MAX_KEPT_CARS } from '../../../src/control/formats/cars/limits';
import { plainMaterial } from '../../../src/io/models/mtl';
import { FakeDevice, tinyCar } from './fake-ports';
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
    await press('done', 'play');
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

  it('does not bring back a car that another tab has deleted', async () => {
    const { device, press } = await withImportedCar();
    device.filesToPick = [model('comet.obj')];
    await press('done', 'import', 'pick-files', 'done', 'done');
    device.cars.delete('car-1');
    await press('garage', 'edit', 'delete', 'delete');
    expect([...device.cars.keys()]).to.be.empty;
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

  it('marks a car too many as unsaved, and stores it once another is deleted', async () => {
    const device = new FakeDevice();
    for (let at = 0; at < MAX_KEPT_CARS; at++) device.cars.set(`old-${at}`, tinyCar(`old-${at}`));
    const { press, text, notices } = await withImportedCar({ device });
    expect(text()).to.contain('will be gone when you leave');
    await press('spin', 'done');
    expect(text()).to.contain('Unsaved: rocket');
    await press('car-previous', 'edit', 'delete', 'delete');
    expect(device.cars.get('car-1')?.turn.spins).to.equal(1);
    await press('car-previous');
    expect(text()).to.contain('rocket').and.not.contain('Unsaved');
    expect(notices()).to.be.empty;
  });

  it('keeps a name from one tab and a turn from another', async () => {
    const { device, press } = await withImportedCar();
    const other = await headlessGame({ device });
    await other.press('garage', 'edit');
    device.answer = 'Comet';
    await press('rename');
    await other.press('spin');
    const both = { name: 'Comet', turn: { tips: 0, spins: 1 } };
    expect(device.cars.get('car-1')).to.deep.include(both);
    expect(other.game.services.garage.chosen).to.deep.include(both);
    await press('done', 'done', 'garage', 'edit', 'spin');
    expect(device.cars.get('car-1')?.turn.spins).to.equal(2);
  });

  it('marks a car that storage has lost, and stores it again when it is edited', async () => {
    const { device, press, text } = await withImportedCar();
    device.cars.clear();
    await press('spin');
    expect(device.cars.size).to.equal(1);
    device.cars.clear();
    await press('done', 'done', 'garage');
    expect(text()).to.contain('Unsaved: rocket');
  });

  it('keeps the chosen car through a save that names one from elsewhere', async () => {
    const home = await headlessGame();
    home.game.services.profile.change({ customCar: 'far-away' });
    await home.press('settings', 'export-saves');
    expect(home.notices().join()).to.contain('Cars and replays are not in the file');

    const { game, device, press, notices } = await withImportedCar();
    device.filesToPick = [...home.device.savedFiles];
    await press('done', 'done', 'settings', 'import-saves');
    expect(game.services.garage.chosen?.name).to.equal('rocket');
    expect(notices()).to.deep.equal(['Settings and progress imported.']);

    const bare = await headlessGame();
    bare.device.filesToPick = [...home.device.savedFiles];
    await bare.press('settings', 'import-saves');
    expect(bare.notices().join()).to.contain('A save holds no cars').and.not.contain('no longer');
  });

  it('fetches the cars of a replay, and says nothing of those that are gone', async () => {
    const { game, device, notices } = await headlessGame();
    device.cars.set('old', tinyCar('old'));
    await game.services.garage.fetchCars(['gone', 'old']);
    expect([[...game.services.garage.models.keys()], notices()]).to.deep.equal([['old'], []]);
  });

  it('paints a material named "paint" only while the switch is on, as on older cars', async () => {
    const device = new FakeDevice();
    const car = tinyCar('old');
    car.model.materials.push(plainMaterial('paint', 1));
    device.cars.set('old', car);
    const { game, press } = await headlessGame({ device, settings: { customCar: 'old' } });
    const isPainted = () => game.services.garage.models.get('old')?.materials[0].name === 'paint';
    expect(isPainted()).to.be.true;
    await press('garage', 'edit', 'use-paint');
    expect([isPainted(), device.cars.get('old')?.keepsColours]).to.deep.equal([false, true]);
    await press('use-paint');
    expect(isPainted()).to.be.true;
  });

  it('says once, not on every visit, that the chosen model has gone', async () => {
    const { device } = await withImportedCar();
    device.cars.clear();
    expect((await headlessGame({ device })).notices().join()).to.contain('no longer');
    expect((await headlessGame({ device })).notices()).to.be.empty;
  });

  it('takes a dropped model from any menu, but never out of a match', async () => {
    const { game, press, screen, notices } = await headlessGame({ query: 'play=1' });
    const drop = () => openDroppedFiles(game.services, [model()]).then(settle);
    await drop();
    expect(screen()).to.equal('countdown');
    expect(notices().join()).to.contain('leave the match');
    await press('pause', 'menu', 'cup');
    await drop();
    await press('done');
    expect([screen(), game.services.garage.chosen?.name]).to.deep.equal(['cup', 'rocket']);
  });
});
