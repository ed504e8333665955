import { expect } from 'chai';
import { png, read, ROOF, ROOF_MTL, ROOF_OBJ, zip, type Files } from './samples';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const latin1 = (text: string) => Buffer.from(text, 'latin1');
const both = (change: (text: string) => string | Uint8Array): Files => ({
  ...ROOF,
  'car.obj': change(ROOF_OBJ),
  'car.mtl': change(ROOF_MTL),
});
const obj = (from: string | RegExp, to: string) => ({
  ...ROOF,
  'car.obj': ROOF_OBJ.replace(from, to),
});
const mtl = (from: string | RegExp, to: string) => ({
  ...ROOF,
  'car.mtl': ROOF_MTL.replace(from, to),
});
const inFolder = (folder: string): Files =>
  Object.fromEntries(Object.entries(ROOF).map(([name, content]) => [folder + name, content]));
const [HEAD, FACES] = ROOF_OBJ.split(/(?=usemtl)/);
const renamedMtl = (name: string, line: string) => {
  const { 'car.mtl': content, ...rest } = obj('car.mtl', line);
  return { ...rest, [name]: content };
};

const SAME_AS_CLEAN: Record<string, Files> = {
  'CRLF line ends': both((text) => text.replaceAll('\n', '\r\n')),
  'CR line ends': both((text) => text.replaceAll('\n', '\r')),
  'no last line end': both((text) => text.trimEnd()),
  'a byte-order mark': both((text) => `\ufeff${text}`),
  'UTF-16': both((text) => utf16(`\ufeff${text}`)),
  'big-endian UTF-16': both((text) => utf16(`\ufeff${text}`).swap16()),
  'UTF-16 without its mark': both(utf16),
  'a Latin-1 comment': both((text) => latin1(`# © Müller\n${text}`)),
  'tabs and runs of spaces': both((text) =>
    text.replaceAll(' ', ' \t   ').replaceAll('\n', ' \n\t'),
  ),
  'no-break spaces': both((text) => text.replaceAll(' ', '\u00a0\u00a0')),
  'trailing comments': both((text) => text.replaceAll('\n', ' # note 1 2 3\n')),
  'comments with no space': both((text) => text.replaceAll('\n', ' #note\n')),
  'a comment that ends in a backslash': both((text) => `# C:\\cars\\\n${text}`),
  'continued lines': both((text) => text.replaceAll(' ', ' \\\r\n')),
  'a closing NUL and Ctrl-Z': both((text) => `${text}\0\x1a`),
  'decimal commas': both((text) => text.replace(/(\d)\.(\d)/g, '$1,$2')),
  'keywords in capitals': both((text) => text.replace(/^\w+/gm, (word) => word.toUpperCase())),
  'exponents and signs': obj('v -1 0 -2', 'v -.1e1 +0. -200E-002'),
  'a fourth coordinate': obj(/^(v .*)$/gm, '$1 1.0'),
  'a third texture coordinate': obj(/^(vt .*)$/gm, '$1 0.0'),
  'negative indices': obj('1/1/1 2/2/1', '-6/-4/-2 -5/2/-2'),
  'faces before their vertices': { ...ROOF, 'car.obj': `o roof\n${FACES}${HEAD}` },
  'groups and smoothing groups': obj(/^f /gm, 'g\ns 1\ng side panel\nf '),
  'a late and repeated mtllib': obj(/^(.*\n)([^]*)$/, '$2$1$1'),
  'no mtllib but an MTL of the same name': obj('mtllib car.mtl', ''),
  'one material and no usemtl': obj('usemtl red', ''),
  'an MTL path from another machine': obj('car.mtl', 'C:\\Users\\me\\CAR.MTL'),
  'spaces in the MTL name': renamedMtl('my old car.mtl', 'my old car.mtl'),
  'escaped spaces in the MTL name': renamedMtl('my car.mtl', 'my\\ car.mtl'),
  'a quoted MTL name': renamedMtl('my car.mtl', '"my car.mtl"'),
  'underscores for the spaces in the MTL name': renamedMtl('my car.mtl', 'my_car.mtl'),
  'two MTL files on a line': { ...obj('car.mtl', 'a b.mtl car.mtl'), 'a b.mtl': 'newmtl other' },
  'a material named in another case': obj('usemtl red', 'usemtl RED'),
  'Tr for d': mtl('d 0.75', 'Tr 0.25'),
  'Tr against d': mtl('d 0.75', 'd 0.75\nTr 0.9'),
  'a colour of one value': mtl('Ks 0.5 0.5 0.5', 'Ks 0.5'),
  'a colour in bytes': mtl('Kd 1 0.25 0', 'Kd 255 63.75 0'),
  'a texture path with a drive and backslashes': mtl('skin.png', 'D:\\My Maps\\SKIN.PNG'),
  'a texture that was converted': mtl('skin.png', 'skin.tga'),
  'a texture with no ending': mtl('skin.png', 'skin'),
  "a texture in Minecraft's notation": mtl('skin.png', 'cars:skin'),
  'a texture that Blender numbered': mtl('skin.png', 'skin.png.001'),
  'texture options on both sides': mtl('skin.png', '-clamp on -mm 0 1 -s 1 1 1 skin.png -bm 1'),
  'a zip': { 'car.zip': zip(ROOF) },
  'an uncompressed zip': { 'car.zip': zip(ROOF, { level: 0 }) },
  'a zip from a Mac': {
    'car.zip': zip({ 'a/': '', ...inFolder('a/'), '__MACOSX/a/._car.obj': 'x'.repeat(999) }),
  },
  'a zip with backslashes': { 'car.zip': zip(inFolder('a\\b\\')) },
  'a zip in a zip': { 'car.zip': zip({ 'source/car.zip': zip(ROOF), 'licence.txt': 'Mine.' }) },
};

describe('ordinary files', () => {
  it('reads a clean model with every field', async () => {
    const { model, figures, warnings } = await read(ROOF);
    expect(figures).to.deep.include({ triangles: 4, size: [2, 1, 4] });
    expect(figures.area).to.be.closeTo(8 * Math.SQRT2, 1e-9);
    expect(model.materials).to.deep.equal([
      {
        name: 'red',
        ambient: [1, 1, 1],
        diffuse: [1, 0.25, 0],
        specular: [0.5, 0.5, 0.5],
        emissive: [0, 0, 0],
        shininess: 60,
        opacity: 0.75,
        maps: { diffuse: { file: 'skin.png', scale: [1, 1], offset: [0, 0], bumpStrength: 1 } },
      },
    ]);
    expect(model.textures).to.deep.equal({ 'skin.png': ROOF['skin.png'] });
    expect(warnings).to.be.empty;
  });

  for (const [habit, files] of Object.entries(SAME_AS_CLEAN)) {
    it(`reads the same model with ${habit}`, async () => {
      expect(await read(files)).to.deep.equal(await read(ROOF));
    });
  }

  const LEGACY_NAMES = {
    车身: '\xb3\xb5\xc9\xed',
    Matériau: 'Mat\xe9riau',
    Größe: 'Gr\xf6\xdfe',
  };
  for (const [name, bytes] of Object.entries(LEGACY_NAMES)) {
    it(`reads "${name}" in its old code page as a material and as a file`, async () => {
      const { model, warnings } = await read({
        'car.obj': latin1(ROOF_OBJ.replace('red', bytes)),
        'car.mtl': latin1(ROOF_MTL.replace('red', bytes).replace('skin', bytes)),
        [`${name.normalize('NFD')}.png`]: ROOF['skin.png'],
      });
      expect(model.materials[0]).to.deep.include({ name, diffuse: [1, 0.25, 0] });
      expect(warnings).to.be.empty;
    });
  }

  it('finds a texture named in Shift-JIS, whose second byte is a backslash', async () => {
    const mtlText = latin1(ROOF_MTL.replace('skin', '\x95\x5c'));
    const { model } = await read({ ...ROOF, 'car.mtl': mtlText, '表.png': ROOF['skin.png'] });
    expect(model.textures).to.have.keys('表.png');
  });

  for (const [name, inZip] of [
    ['车身', '\xb3\xb5\xc9\xed'],
    ['café', 'caf\x82'],
  ]) {
    it(`finds "${name}" in a zip that Windows packed`, async () => {
      const packed = zip({ ...mtl('skin', name), 'XXXX.png': ROOF['skin.png'] });
      const renamed = latin1(Buffer.from(packed).toString('latin1').replaceAll('XXXX', inZip));
      expect((await read({ 'car.zip': renamed })).model.textures).to.have.keys(`${name}.png`);
    });
  }

  it('tells apart materials with spaces and number signs in their names', async () => {
    const { model } = await read({
      'car.obj': `${ROOF_OBJ.replace('red', 'Material #25')}usemtl Material #26\nf 1 2 5`,
      'car.mtl': 'newmtl Material #25\nKd 1 0 0\nnewmtl Material #26\nKd 0 1 0',
    });
    expect(model.materials.map(({ name, diffuse }) => [name, ...diffuse])).to.deep.equal([
      ['Material #25', 1, 0, 0],
      ['Material #26', 0, 1, 0],
    ]);
  });

  it('reads all six maps with their placement, and keeps Ns 0 out of the shader', async () => {
    const maps = ['map_Ka', 'map_Ks', 'map_Ns', 'map_d'].map((map) => `${map} skin.png`).join('\n');
    const { model } = await read(
      mtl('Ns 60', `Ns 0\n${maps}\nbump -o 0.5 -s 2 3 -bm 0.2 skin.png`),
    );
    const [material] = model.materials;
    expect(material.maps).to.have.keys(
      'ambient',
      'diffuse',
      'specular',
      'shininess',
      'opacity',
      'bump',
    );
    expect(material.maps.bump).to.deep.include({
      scale: [2, 3],
      offset: [0.5, 0],
      bumpStrength: 0.2,
    });
    expect(material.shininess).to.equal(1);
  });

  it('takes a normal map for the bump', async () => {
    const { model } = await read(mtl('Ns 60', 'norm skin.png'));
    expect(model.materials[0].maps.bump?.file).to.equal('skin.png');
  });

  it("takes MeshLab's Tr 1 for solid", async () => {
    expect((await read(mtl('d 0.75', 'Tr 1.000000'))).model.materials[0].opacity).to.equal(1);
  });

  it('picks a converted texture in the right folder before a namesake elsewhere', async () => {
    const skins = { 'old/skin.tga': '', 'new/skin.png': ROOF['skin.png'] };
    const { model } = await read({
      'a.zip': zip({ ...mtl('skin.png', 'new/skin.tga'), ...skins }),
    });
    expect(model.textures).to.have.keys('new/skin.png');
  });

  it('picks the texture in the right folder when two share a name', async () => {
    const skins = { 'old/skin.png': ROOF['skin.png'], 'new/skin.png': png(1, () => [0, 0, 255]) };
    const { model } = await read({
      'car.zip': zip({ ...mtl('skin', 'C:\\cars\\New\\skin'), ...skins }),
    });
    expect(model.textures).to.have.keys('new/skin.png');
  });
});

describe('incomplete models', () => {
  const WARNINGS: [fault: string, files: Files, warning: RegExp][] = [
    ['a missing MTL', { 'car.obj': ROOF_OBJ }, /car\.mtl is missing/],
    ['a stale MTL name', obj('car.mtl', 'old.mtl'), /old\.mtl is missing, so car\.mtl is used/],
    ['no mtllib', { 'car.obj': ROOF_OBJ.replace('mtllib', '#') }, /names no material file/],
    ['an undefined material', obj('red', 'blue'), /"blue"/],
    ['a renamed MTL', renamedMtl('new.mtl', 'old.mtl'), /old\.mtl is missing, so new\.mtl is used/],
    ['a missing texture', { 'car.obj': ROOF_OBJ, 'car.mtl': ROOF_MTL }, /skin\.png is missing\./],
    ['a renamed texture', { ...mtl('skin', 'old'), 'preview.jpg': '' }, /so skin\.png is used/],
    [
      'two pictures for a lost one',
      { ...mtl('skin', 'old'), 'b.png': '' },
      /old\.png is missing\./,
    ],
    ['a NaN for a normal', obj('vn 1 1 0', 'vn -1.#IND nan 0'), /car\.obj, line 14: "vn -1/],
    ['a normal cut short', obj('vn 1 1 0', 'vn 1'), /line 14: "vn 1"/],
    ['a NaN for a texture coordinate', obj('vt 1 0', 'vt nan nan'), /line 10: "vt nan nan"/],
    ["a NaN for a vertex's colour", obj('v 1 0 2', 'v 1 0 2 nan 0 0'), /line 8: /],
    ['a NaN in the MTL', mtl('Ns 60', 'Ns NaN'), /car\.mtl, line 4: "ns NaN"/],
    ["a NaN in a map's option", mtl('skin', '-bm nan skin'), /car\.mtl, line 6: /],
    ['a texture at a URL', mtl('skin', 'https://example.invalid/gone'), /gone\.png is missing/],
    ['a TIFF texture', { ...ROOF, 'skin.png': 'II*\0'.padEnd(99) }, /skin\.png cannot be read/],
    [
      'a vast texture',
      { ...ROOF, 'skin.png': ROOF['skin.png'].with(17, 255).with(21, 255) },
      /skin\.png is larger than 8192/,
    ],
    ['loose lines', obj(/$/, 'l 1 2 3\np 4'), /line 18: points, lines/],
    ['a face cut short', obj(/$/, 'f 1 2'), /line 18: faces with fewer/],
    ['an unknown statement', obj(/$/, 'v1 2 3'), /line 18: "v1"/],
    ['indices into no normals', obj(/^vn.*$/gm, ''), /line 16: .*"vn"/],
    ['a second OBJ', { ...ROOF, 'wheel.obj': 'v 0 0 0' }, /2 \.obj files.*car\.obj/],
  ];
  for (const [fault, files, warning] of WARNINGS) {
    it(`loads a model with ${fault}, and says so once`, async () => {
      const { figures, warnings } = await read(files);
      expect(figures.triangles).to.equal(4);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(warning);
    });
  }

  it('works out a normal that is no number from its faces', async () => {
    const { normals } = (await read(obj('vn 1 1 0', 'vn nan nan nan'))).model.meshes[0];
    const clean = (await read(ROOF)).model.meshes[0].normals;
    expect(normals).to.have.length(clean.length);
    normals.forEach((value, at) => expect(value).to.be.closeTo(clean[at], 1e-6));
  });

  it('takes the numbers before a stray word, but no colour in part', async () => {
    const { model, warnings } = await read({
      ...ROOF,
      'car.mtl': 'newmtl red\nKd 0 1 0 Ka 1\nKs 1 nan 0\nTr 0.25 illum 2',
    });
    const expected = { diffuse: [0, 1, 0], specular: [0, 0, 0], opacity: 0.75 };
    expect(model.materials[0]).to.deep.include(expected);
    expect(warnings).to.have.length(1);
  });

  it('sums up a flood of warnings', async () => {
    const faces = Array.from({ length: 100 }, (_, at) => `usemtl m${at}\nf 1 2 3\n`);
    const { warnings } = await read(obj(/$/, faces.join('')));
    expect(warnings).to.have.length(31).and.include('There are 70 more warnings.');
  });
});
