import { expect } from 'chai';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { check } from '../../src/cli/check';
import { MEGABYTE } from '../../src/control/formats/cars/limits';
import {
  box,
  refusalOf,
  ROOF,
  ROOF_MTL,
  ROOF_OBJ,
  TRIANGLE,
  zip,
  type Files,
} from '../io/models/samples';

describe('canyon-bumpers check', () => {
  let root: string;
  beforeEach(() => void (root = mkdtempSync(join(tmpdir(), 'canyon-check-'))));
  afterEach(() => rmSync(root, { recursive: true }));

  function write(files: Files) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    }
  }

  async function output(path: string, ...flags: string[]) {
    const { log } = console;
    const lines: string[] = [];
    console.log = (line) => lines.push(line);
    await check([join(root, path), ...flags]).finally(() => (console.log = log));
    return lines.join('\n');
  }
  const report = async (path: string) => JSON.parse(await output(path, '--json'));

  it('prints the same JSON for a bare .obj and for a zip', async () => {
    write({ ...ROOF, 'packed.zip': zip(ROOF) });
    expect(await report('car.obj')).to.deep.equal({
      triangles: 4,
      materials: [{ name: 'red', diffuse: [1, 0.25, 0], opacity: 0.75, textures: ['skin.png'] }],
      size: [2, 1, 4],
      area: 11.3137085,
      warnings: [],
      car: { triangles: 4, colours: ['#ff4000'], turn: { tips: 0, spins: 0 } },
    });
    expect(await report('packed.zip')).to.deep.equal(await report('car.obj'));
  });

  it("reports the file's own figures beside the car that the garage makes of them", async () => {
    write({
      'car.obj': `usemtl a\n${box([-2, 0, -1], [2, 1, 1])}${box([-50, -1, -50], [50, 0, 50])}`,
      'car.mtl': '# Blender MTL File\nnewmtl a\nKd 0.215861 0 1',
    });
    const { triangles, materials, warnings, car } = await report('car.obj');
    expect([triangles, materials[0].diffuse]).to.deep.equal([24, [0.215861, 0, 1]]);
    expect(car).to.deep.equal({ triangles: 12, colours: ['#8000ff'], turn: { tips: 0, spins: 1 } });
    expect(warnings.join()).to.contain('floor');
  });

  it('prints a summary for people, with no escape codes from the file', async () => {
    write({ 'car.obj': `usemtl \x7f\x9b2Jred\n${TRIANGLE}` });
    expect(await output('car.obj')).to.match(
      /^Triangles +1\nSize +1 × 1 × 0\nArea +0.5\nMaterial +\?\?2Jred.*\nCar +1 triangles.*\nWarning/,
    );
  });

  it("finds textures in the folders below the model's", async () => {
    write({ 'car.obj': ROOF_OBJ, 'car.mtl': ROOF_MTL, 'Maps/Skin.png': ROOF['skin.png'] });
    expect((await report('car.obj')).materials[0].textures).to.deep.equal(['Maps/Skin.png']);
  });

  it("reads nothing outside the model's folder, by path or by link", async () => {
    const names = ['../secret.mtl', join(root, 'secret.mtl'), 'link.mtl', 'up/secret.mtl'];
    const obj = `${names.map((name) => `mtllib ${name}\n`).join('')}usemtl red\n${TRIANGLE}`;
    write({ 'secret.mtl': 'newmtl red\nKd 0.1 0.2 0.3', 'inner/car.obj': obj });
    symlinkSync(join(root, 'secret.mtl'), join(root, 'inner/link.mtl'));
    symlinkSync(root, join(root, 'inner/up'));
    const { materials, warnings } = await report('inner/car.obj');
    expect(materials[0].diffuse).to.deep.equal([0.8, 0.8, 0.8]);
    expect(warnings).to.have.length(names.length);
  });

  it('counts toward the size limit only the files that a bare .obj uses', async () => {
    write({ ...ROOF, 'film.mp4': '' });
    truncateSync(join(root, 'film.mp4'), 99 * MEGABYTE);
    expect((await report('car.obj')).triangles).to.equal(4);
    truncateSync(join(root, 'skin.png'), 99 * MEGABYTE);
    expect(await refusalOf(output('car.obj'))).to.contain('too large');
  });

  it('refuses a missing file, a folder and a wrong command line', async () => {
    expect(await refusalOf(output('gone.obj'))).to.match(
      /gone\.obj could not be read: no such file/,
    );
    expect(await refusalOf(output('.'))).to.contain('not a file');
    expect(await check([]).catch(String)).to.contain('check FILE');
    expect(await check(['a.obj', '--xml']).catch(String)).to.contain('--xml');
  });
});
