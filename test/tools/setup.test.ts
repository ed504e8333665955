import { expect } from 'chai';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buildIfStale } from '../../tools/setup/build.js';
import { findChromium } from '../../tools/setup/chromium.js';
import { missingPackages } from '../../tools/setup/packages.js';
import { installReleasePrograms } from '../../tools/setup/system-packages.js';

describe('Set-up', () => {
  let root: string;
  beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'bumpers-'))));
  afterEach(() => rmSync(root, { recursive: true }));

  function write(path: string, content: unknown = '') {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), JSON.stringify(content));
    return join(root, path);
  }

  function builds(environment = {}) {
    let built = false;
    buildIfStale(root, () => (built = Boolean(write('dist/index.html'))), environment);
    return built;
  }

  it('installs only when a package is missing or at another version', () => {
    const packages = {
      '': { version: '1.0.0' },
      'node_modules/engine': { version: '9.0.0' },
      'node_modules/for-another-system': { version: '1.0.0', optional: true },
    };
    write('package-lock.json', { packages });
    expect(missingPackages(root)).to.deep.equal(['node_modules/engine']);
    write('node_modules/engine/package.json', { version: '8.0.0' });
    expect(missingPackages(root)).to.deep.equal(['node_modules/engine']);
    write('node_modules/engine/package.json', { version: '9.0.0' });
    expect(missingPackages(root)).to.be.empty;
  });

  it('builds again only when a source or the build itself has changed', () => {
    write('src/main.ts', 1);
    expect([builds(), builds()]).to.deep.equal([true, false]);
    write('docs/page.md');
    write('src/main.ts', 1);
    expect(builds(), 'the same sources').to.be.false;
    write('src/main.ts', 2);
    expect(builds(), 'an edit').to.be.true;
    write('assets/cars/new.obj');
    expect(builds(), 'a new asset').to.be.true;
    rmSync(join(root, 'dist'), { recursive: true });
    expect(builds(), 'no dist').to.be.true;
  });

  it('builds again for another room server, and refuses one that is no URL', () => {
    const named = { CANYON_ROOMS: 'https://rooms.test/a' };
    expect([builds(), builds(named), builds(named), builds()]).to.deep.equal([
      true,
      true,
      false,
      true,
    ]);
    expect(() => builds({ CANYON_ROOMS: 'rooms.test' })).to.throw('CANYON_ROOMS');
  });

  it('does not take a failed build for a fresh one', () => {
    const fail = () => expect.fail('broken');
    expect(() => buildIfStale(root, fail)).to.throw('broken');
    expect(builds()).to.be.true;
  });

  it('takes the browser from CHROME_PATH, else from PATH', async () => {
    const [named, onPath] = [write('my-browser'), write('bin/chromium')];
    const PATH = dirname(onPath);
    expect(await findChromium({ CHROME_PATH: named, PATH })).to.equal(named);
    expect(await findChromium({ PATH })).to.equal(onPath);
  });

  it('installs only the programs that are missing, and names those that it could not', () => {
    const programs = { here: 'here-bin', later: 'later-bin', never: 'never-bin' };
    const searchPath = dirname(write('bin/here'));
    const asked = [];
    const install = (packages) => (asked.push(packages), write('bin/later'));
    const attempt = () => installReleasePrograms({ programs, searchPath, install });
    expect(attempt).to.throw(/need never on PATH.*apt-get install never-bin$/);
    write('bin/never');
    attempt();
    expect(asked).to.deep.equal([['later-bin', 'never-bin']]);
  });

  it('says so when CHROME_PATH leads nowhere', async () => {
    const refusal = await findChromium({ CHROME_PATH: join(root, 'gone') }).catch(String);
    expect(refusal).to.match(/CHROME_PATH .*gone.*no such file/);
  });
});
