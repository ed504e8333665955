import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'chai';
import { readArena } from '../../src/control/formats/arenas/read-arena';
import { layOut } from '../../src/model/layout/layout';
import { listArenas } from '../../tools/art/arenas/arena-files';
import { writeArena } from '../../tools/art/arenas/write-arena';
import { diskAssets } from '../view/disk-assets';
import { misplacedFloor } from '../view/world/modelled-floor';

const NOTCH = `{
  "name": { "en": "Notch", "zh": "缺口" },
  "outline": [
    [[-12, -11], [12, -11], [12, 11], [3, 11], [0, 8.5], [-3, 11], [-12, 11]]
  ],
  "holes": [{ "hexagon": 1.5, "at": [9, 0] }],
  "rails": [
    { "along": [[-11.6, -10], [-11.6, 10]], "hits": 2 },
    { "along": [[-8, -10.6], [10, -10.6]] }
  ],
  "obstacles": [{ "kind": "bumper", "at": [-7.3, 6], "radius": 0.8 }],
  "starts": { "ring": 5.5 },
  "surface": { "traction": 1 },
  "theme": {
    "sky": "ice",
    "fascia": "#ff0000",
    "hanging": "icicles"
  }
}`;

describe("an arena's art", () => {
  let folder: string;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'arena-'))));
  afterEach(() => rmSync(folder, { recursive: true }));

  function make(id: string, text: string) {
    writeFileSync(join(folder, `${id}.json`), text);
    return writeArena(join(folder, `${id}.json`), folder);
  }

  it('follows from a new file alone, loads, and is listed after the arenas before it', async () => {
    await make('notch', NOTCH);
    const model = await diskAssets(folder).model('notch.obj');
    expect(misplacedFloor(model, layOut(readArena(NOTCH, 'notch')))).to.deep.equal([]);
    expect(model.meshes.every(({ positions }) => positions.every(Number.isFinite))).to.equal(true);
    const objects = model.meshes.map(({ name }) => name.split(' ')[0]);
    expect(objects).to.include.members(['rim', 'cut', 'pillar', 'fence', 'boards', 'obstacle']);
    expect(model.textures).to.have.keys('notch-deck.webp');
    expect(model.materials.find(({ name }) => name === 'fascia').diffuse).to.deep.equal([1, 0, 0]);

    for (const file of ['old.json', 'old.obj', 'draft.json']) writeFileSync(join(folder, file), '');
    writeFileSync(join(folder, 'list.ts'), "import old from './old.json';");
    listArenas(folder, folder);
    const list = readFileSync(join(folder, 'list.ts'), 'utf8');
    expect(list.match(/\w+(?=\.json)/g)).to.deep.equal(['old', 'notch']);
  });

  const FAULTS = [
    ['notch', ['"ice"', '"moon"'], 'theme.sky must be one of canyon, ice'],
    ['notch', ['#ff0000', 'red'], 'theme.fascia must be a colour'],
    ['notch', ['"hanging"', '"hangings"'], 'theme.hangings is not a field here'],
    ['My Notch', ['', ''], 'its name must be small letters and digits'],
  ] as const;
  for (const [id, [right, wrong], cause] of FAULTS) {
    it(`is not written when ${cause}`, async () => {
      expect(await make(id, NOTCH.replace(right, wrong)).catch(String)).to.include(cause);
      expect(existsSync(join(folder, `${id}.obj`))).to.equal(false);
    });
  }
});
