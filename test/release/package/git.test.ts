import { expect } from 'chai';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../browser/support';
import { Installation, mustRun } from './installation';

const INSTALL_AND_BUILD_MS = 15 * 60_000;

/** Commits the work tree as it stands to a new repository, leaving ours untouched. */
function publishRepository(folder: string) {
  mustRun(ROOT, 'git', ['init', '--quiet', '--bare', folder]);
  const git = ['--git-dir', folder, '--work-tree', ROOT, '-c', 'commit.gpgsign=false'];
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  mustRun(ROOT, 'git', [...git, 'add', '--all']);
  mustRun(ROOT, 'git', [...git, ...author, 'commit', '--quiet', '--no-verify', '-m', 'Snapshot']);
  return `git+${pathToFileURL(folder)}`;
}

describe('The game installed from a git URL', () => {
  let theirs: Installation;
  before(() => (theirs = new Installation()));
  after(() => theirs.remove());

  it('builds itself and serves the game', async () => {
    theirs.install(publishRepository(join(theirs.scratch, 'game.git')), '--prefer-offline');
    const { url } = await theirs.serve('--local');
    const page = await (await fetch(url)).text();
    expect(page).to.contain('<title>Canyon Bumpers</title>');
    expect((await fetch(url + /assets\/main\.\w+\.js/.exec(page))).status).to.equal(200);
  }).timeout(INSTALL_AND_BUILD_MS);
});
