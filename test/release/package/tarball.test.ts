import { expect } from 'chai';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import metadata from '../../../package.json';
import { openGame, ROOT } from '../../browser/support';
import { Installation, mustRun } from './installation';

describe('The game installed from its tarball', () => {
  let theirs: Installation;

  before(() => {
    theirs = new Installation();
    const packed = mustRun(ROOT, 'npm', ['pack', '--json', '--pack-destination', theirs.scratch]);
    theirs.install(join(theirs.scratch, JSON.parse(packed)[0].filename), '--offline');
  });
  after(() => theirs.remove());

  function expectRefusal(args: string[], cause: string) {
    const { status, stdout, stderr } = theirs.run(...args);
    expect({ status, stdout }, args.join(' ')).to.deep.equal({ status: 1, stdout: '' });
    expect(stderr)
      .to.match(/^canyon-bumpers: .+\n$/)
      .and.to.contain(cause);
  }

  it('brings no other package with it', () => {
    const packages = readdirSync(join(theirs.project, 'node_modules'));
    expect(packages.filter((name) => !name.startsWith('.'))).to.deep.equal(['canyon-bumpers']);
  });

  it('serves a game that reaches its title screen', async () => {
    const game = await openGame({ site: await theirs.serve(), rasterise: false });
    expect((await game.state()).screen).to.equal('title');
  });

  it('sends brotli, and keeps its other files to itself', async () => {
    const { url, printed } = await theirs.serve('--local');
    expect(printed).not.to.contain('https://');
    const page = await fetch(url, { headers: { 'accept-encoding': 'br' } });
    expect(page.headers.get('content-encoding')).to.equal('br');
    const script = await fetch(url + /assets\/main\.\w+\.js/.exec(await page.text()));
    expect(script.headers.get('cache-control')).to.contain('immutable');
    expect((await fetch(`${url}package.json`)).status).to.equal(404);
  });

  it('tells its version and its commands', () => {
    expect(theirs.run('--version').stdout).to.equal(`${metadata.version}\n`);
    expect(theirs.run('--help').stdout).to.match(/--port[^]*simulate[^]*check/);
  });

  it('simulates a match with a driver module of theirs', () => {
    const driver = 'export default () => () => ({ throttle: 1, steer: 0, boost: false });';
    writeFileSync(join(theirs.project, 'lemming.mjs'), driver);
    const args = ['--matches', '1', '--drivers', './lemming.mjs,idle', '--json'];
    const { drivers } = JSON.parse(theirs.run('simulate', ...args).stdout);
    expect(drivers[0].falls).to.be.above(0);
  });

  it('checks a model of theirs', () => {
    writeFileSync(join(theirs.project, 'flag.obj'), 'v 0 0 0\nv 2 0 0\nv 0 1 0\nf 1 2 3\n');
    const report = JSON.parse(theirs.run('check', 'flag.obj', '--json').stdout);
    expect(report).to.include({ triangles: 1, area: 1 });
  });

  it('refuses a mistake in one line that names it', async () => {
    expectRefusal(['simulte'], '"simulte"');
    expectRefusal(['--colour'], '--colour');
    expectRefusal(['--port'], '--port');
    expectRefusal(['--port', '70000'], '"70000"');
    expectRefusal(['check', 'absent.obj'], 'absent.obj');
    const { port } = await theirs.serve('--local');
    expectRefusal(['--port', port], `Port ${port} is in use`);
  });
});
