import { expect } from 'chai';
import { PNG } from 'pngjs';
import { bundlePage, openPage, type TestPage } from './support';

const TOLERANCE = 2;
const FOV = 0.8;
const EYE = [0, 0, -4];
const FACING_EYE = [0, 0, -1];

const LIGHT = {
  sunDirection: [0.3, 0.4, -1],
  sun: [0.7, 0.6, 0.45],
  sky: [0.15, 0.2, 0.3],
  ground: [0.12, 0.06, 0.04],
  haze: [0.8, 0.6, 0.5],
  mist: [0.2, 0.1, 0.6],
  mistDepthMetres: 100,
  mistThickness: 0,
  clearMetres: 1000,
  hazePerMetre: 0,
};

const MATTE = { Ka: [1, 1, 1], Kd: [0.8, 0.3, 0.2], Ks: [0, 0, 0], Ke: [0, 0, 0], Ns: 10, d: 1 };
const SATIN = { ...MATTE, Ka: [0.7, 0.8, 1], Kd: [0.5, 0.6, 0.7], Ks: [0.7, 0.6, 0.5], Ns: 20 };
const GLOSS = { ...MATTE, Kd: [0.1, 0.2, 0.6], Ks: [1, 1, 1], Ke: [0.2, 0.1, 0], Ns: 200 };

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const unit = (vector) => vector.map((part) => part / Math.hypot(...vector));
const halfway = (a, b) => unit(unit(a).map((part, axis) => part + unit(b)[axis]));

/** The formula of docs/art.md for the point at the origin, over black, from 0 to 255. */
function formula({ material, normal = FACING_EYE, eye = EYE, light = LIGHT }) {
  const [N, L, V] = [normal, light.sunDirection, eye].map(unit);
  const NdotL = Math.max(dot(N, L), 0);
  const highlight = Math.max(dot(N, halfway(L, V)), 0) ** material.Ns * Math.min(8 * NdotL, 1);
  const skyward = (1 + N[1]) / 2;
  const hazyMetres = Math.max(Math.hypot(...eye) - light.clearMetres, 0);
  const clarity = Math.exp(-hazyMetres * light.hazePerMetre);
  return [0, 1, 2].map((channel) => {
    const [Kd, Ks, Ke] = ['Kd', 'Ks', 'Ke'].map((field) => material[field][channel] ** 2.2);
    const [sun, sky, ground, haze] = ['sun', 'sky', 'ground', 'haze'].map(
      (source) => light[source][channel],
    );
    const ambient = material.Ka[channel] * Kd * (skyward * sky + (1 - skyward) * ground);
    const diffuse = Kd * sun * NdotL;
    const specular = Ks * sun * highlight;
    const sheen = Ks * sky * (1 - dot(N, V)) ** 4;
    const seen = clarity * (ambient + diffuse + specular + sheen + Ke) + (1 - clarity) * haze;
    return 255 * material.d * Math.min(seen ** (1 / 2.2), 1);
  });
}

/** A square in the plane z = 0. In the game, which mirrors x, its u runs along x and v along y. */
function squareObj([x, y, z]) {
  return `mtllib model.mtl
v 5 -5 0\nv -5 -5 0\nv -5 5 0\nv 5 5 0
vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1
vn ${-x} ${y} ${z}
usemtl sample
f 1/1/1 2/2/1 3/3/1 4/4/1`;
}

function png(colourAt, size = 16) {
  const picture = new PNG({ width: size, height: size });
  for (let at = 0; at < size * size; at++) {
    const [red, green, blue, alpha = 255] = colourAt(at % size, Math.floor(at / size));
    picture.data.set([red, green, blue, alpha], 4 * at);
  }
  return new Uint8Array(PNG.sync.write(picture));
}

describe('the Blinn-Phong shader', () => {
  let opened: TestPage;
  before(async () => {
    opened = await openPage({ folder: await bundlePage('test/browser/pages/drawing.ts') });
    await opened.until(() => 'drawModel' in window);
  });
  after(() => opened.close());

  function draw({ material, normal = FACING_EYE, eye = EYE, light = LIGHT, map, options }) {
    const fields = Object.entries(material).map((field) => field.flat().join(' '));
    const files = {
      'model.obj': squareObj(unit(normal)),
      'model.mtl': ['newmtl sample', ...fields, map ? `${map.line} map.png` : ''].join('\n'),
      ...(map && { 'map.png': png(map.colourAt) }),
    };
    const request = { files, light, eye, fov: FOV, options };
    return opened.page.evaluate((values) => drawModel(values), request);
  }

  async function expectCentre(sample, expected = formula(sample)) {
    const rows = await draw(sample);
    const middle = (rows.length - 1) / 2;
    rows[middle][middle].forEach((value, channel) =>
      expect(value, JSON.stringify(sample)).to.be.closeTo(expected[channel], TOLERANCE),
    );
  }

  /** The sample must look like SATIN with `change`, and that must differ plainly from SATIN. */
  async function expectChange(sample, change) {
    const [plain, changed] = [{ material: SATIN }, { material: SATIN, ...change }].map(formula);
    const differences = plain.map((value, channel) => Math.abs(value - changed[channel]));
    expect(Math.max(...differences), 'a visible change').to.be.above(3 * TOLERANCE);
    await expectCentre({ material: SATIN, ...sample }, changed);
  }

  for (const [name, material] of Object.entries({ MATTE, SATIN, GLOSS })) {
    it(`lights a ${name.toLowerCase()} surface by the formula, however it is turned`, async () => {
      const mirroring = halfway(LIGHT.sunDirection, EYE);
      const besideHighlight = [0.2, 0.25, -1];
      const turnedAway = [
        [0.9, 0, -0.5],
        [0, 1, -0.2],
        [-0.7, -0.7, -0.3],
      ];
      for (const normal of [FACING_EYE, mirroring, besideHighlight, ...turnedAway]) {
        await expectCentre({ material, normal });
      }
      await expectCentre({ material, eye: [3, -1, -2] });
    });
  }

  it('moves the highlight with the eye, to where the surface mirrors the sun', async () => {
    const light = { ...LIGHT, sunDirection: FACING_EYE, sun: [0.5, 0.5, 0.5] };
    for (const x of [-1, 0, 0.6]) {
      const rows = await draw({ material: { ...GLOSS, Ns: 1000 }, light, eye: [x, 0, -4] });
      const reds = rows[(rows.length - 1) / 2].map(([red]) => red);
      // With the sun square on, the highlight lies straight ahead of the eye, at x.
      const offCentre = x / 4 / Math.tan(FOV / 2);
      const column = (reds.length * (1 + offCentre) - 1) / 2;
      expect(reds.indexOf(Math.max(...reds))).to.be.closeTo(column, 1);
    }
  });

  const FIELDS = {
    Ka: [1, 1, 0.6],
    Kd: [0.9, 0.1, 0.4],
    Ks: [0.1, 1, 0.2],
    Ke: [0.5, 0, 0.3],
    Ns: 90,
    d: 0.4,
  };
  for (const [field, value] of Object.entries(FIELDS)) {
    it(`takes ${field} from the MTL file`, async () => {
      const material = { ...SATIN, [field]: value };
      await expectChange({ material }, { material });
    });
  }

  const TEXEL = [60, 200, 120];
  const times = (colour, power = 1) => colour.map((part, at) => part * (TEXEL[at] / 255) ** power);
  const MAPS = {
    // Ka is a share of light, not a colour, so the picture's gamma shows in it.
    map_Ka: { Ka: times(SATIN.Ka, 2.2) },
    map_Kd: { Kd: times(SATIN.Kd) },
    map_Ks: { Ks: times(SATIN.Ks) },
    map_Ns: { Ns: (SATIN.Ns * TEXEL[0]) / 255 },
    map_d: { d: TEXEL[0] / 255 },
  };
  for (const [line, fields] of Object.entries(MAPS)) {
    it(`multiplies its field by ${line}`, async () => {
      const map = { line, colourAt: () => TEXEL };
      await expectChange({ map }, { material: { ...SATIN, ...fields } });
    });
  }

  it('cuts a surface out by the alpha of a picture that is map_d', async () => {
    const map = { line: 'map_d', colourAt: () => [255, 255, 255, 0] };
    await expectChange({ map }, { material: { ...SATIN, d: 0 } });
  });

  it("lays a picture on upright, and moves it by the map's offset", async () => {
    const colourAt = (column, row) => (column < 8 && row < 8 ? TEXEL : [255, 255, 255]);
    const tinted = { material: { ...SATIN, Kd: times(SATIN.Kd) } };
    await expectChange({ map: { line: 'map_Kd -o -0.25 0.25', colourAt } }, tinted);
    await expectCentre({ material: SATIN, map: { line: 'map_Kd -o -0.25 -0.25', colourAt } });
  });

  it('leans the normal down the slope of a grey bump map, by its -bm', async () => {
    const colourAt = (column) => Array(3).fill(16 * column);
    const slope = (4 * 16) / 255;
    await expectChange({ map: { line: 'bump', colourAt } }, { normal: [-slope, 0, -1] });
    await expectChange({ map: { line: 'bump -bm 3', colourAt } }, { normal: [-3 * slope, 0, -1] });
  });

  it('reads a coloured bump map as normals', async () => {
    const texel = [90, 60, 230];
    const [u, v, out] = texel.map((part) => (2 * part) / 255 - 1);
    await expectChange({ map: { line: 'bump', colourAt: () => texel } }, { normal: [u, v, -out] });
  });

  it('fades a distant surface into the haze', async () => {
    const distant = {
      eye: [0, 0, -200],
      light: { ...LIGHT, clearMetres: 50, hazePerMetre: 0.005 },
    };
    await expectChange(distant, distant);
  });

  it('lights the back of a two-sided surface as its front, and hides any other back', async () => {
    const behind = {
      material: SATIN,
      eye: [0, 0, 4],
      light: { ...LIGHT, sunDirection: [0, 1, 2] },
    };
    await expectCentre(behind, [0, 0, 0]);
    const front = formula({ ...behind, normal: [0, 0, 1] });
    await expectCentre({ ...behind, options: { twoSided: true } }, front);
  });
});
