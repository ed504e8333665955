import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { readArena } from '../../../../src/control/formats/arenas/read-arena';
import { ARENA_IDS } from '../../../../src/model/setup';

const FOLDER = join(import.meta.dirname, '../../../../src/model/arena-files');
const textOf = (id: string) => readFileSync(join(FOLDER, `${id}.json`), 'utf8');
const canyon = JSON.parse(textOf('canyon'));
const pitch = JSON.parse(textOf('pitch'));
const islands = JSON.parse(textOf('islands'));

/** Points, from a flat list of their figures. */
const path = (...figures: number[]) =>
  figures.flatMap((x, i) => (i % 2 === 0 ? [[x, figures[i + 1]]] : []));
const bumper = { kind: 'bumper', at: [3, 0], radius: 1 };
const arm = { kind: 'sweeper', at: [0, 0], radius: 0.5, reach: 4, spin: 1 };
const thinBridge = path(-11, -0.7, 11, -0.7, 11, 0.7, -11, 0.7);

const BAD: [changes: object, refusal: string][] = [
  [{ name: undefined }, 'name is missing'],
  [{ name: { en: ' ', zh: '空' } }, 'name.en must be a text of 1 to 16 characters'],
  [{ hole: [] }, 'hole is not a field here; there are name, outline, holes,'],
  [{ surface: { traction: '1' } }, 'surface.traction must be a number from 0.5 to 1.5'],
  [{ outline: [] }, 'outline must be a list of 1 to 8 shapes'],
  [{ outline: [path(0, 0, 9, 0)] }, 'outline[0] must be a list of 3 to 32 points'],
  [{ outline: [path(0, 0, 9, 0, 9, 99)] }, 'outline[0][2][1] must be a number from -20 to 20'],
  [{ outline: [[[0, 0], [9, 0], [9]]] }, 'outline[0][2][1] must be a number'],
  [{ outline: [path(0, 0, 19, 0, 19, 19)] }, 'outline[0] reaches [19, 19], outside the hexagon'],
  [{ outline: [path(-9, -9, 9, 9, 9, -9, -9, 9)] }, 'outline[0] crosses itself between [-9, -9]'],
  [{ outline: [path(-9, 0, 0, 0, 9, 0)] }, 'outline[0] turns back on itself at [9, 0]'],
  [{ outline: [path(-9, 0, 9, 0, 0, 9, -9, 0)] }, 'outline[0] has two points within 0.2 m'],
  [{ outline: [{ hexagon: 5 }] }, 'outline is too small'],
  [{ outline: [{ hexagon: 6, at: [9, 0] }] }, 'outline must cover [0, 0]'],
  [{ holes: [{ hexagon: 17 }] }, 'holes leave no deck'],
  [{ ...islands, outline: islands.outline.slice(0, 3) }, 'outline is not all joined'],
  [{ ...islands, outline: [...islands.outline.slice(0, 3), thinBridge] }, 'no way 3 m wide'],
  [{ rails: [{ along: { hexagon: 5 } }] }, 'outline is not all joined'],
  [{ rails: [{ along: path(10, 0, 18, 0) }] }, 'rails[0].along leaves the deck at [16.5, 0]'],
  [{ rails: [{ along: path(0, 0, 1, 0), hits: 1.5 }] }, 'rails[0].hits must be a whole number'],
  [{ rails: Array(4).fill({ along: { hexagon: 15 } }) }, 'rails make 72 sections'],
  [{ rails: [{ along: path(0, 6, 0, 9) }] }, 'starts.ring puts a car at [0, 8], against a rail'],
  [{ rails: [{ along: path(3, 2, -3, 0, 3, -2) }] }, 'rails leave a nook at'],
  [{ obstacles: [bumper, { ...bumper, at: [-1, 0] }] }, 'obstacles leave a nook at'],
  [{ obstacles: [{ ...bumper, kind: 'wall' }] }, 'obstacles[0].kind must be'],
  [{ obstacles: [{ ...bumper, at: [16, 0] }] }, 'obstacles[0].at is not wholly on the deck'],
  [{ obstacles: [bumper, arm] }, 'obstacles[1].kind must be that of the others'],
  [{ obstacles: [arm, { ...arm, at: [6, 0] }] }, 'obstacles[0].reach leaves no room for a car'],
  [{ obstacles: [{ ...arm, reach: 8 }] }, 'in the way of obstacles[0]'],
  [{ starts: { ring: 15 } }, 'starts.ring puts a car at [0, 15], off the deck'],
  [{ starts: [[0, 0, 0]] }, 'starts must be a list of 12 places'],
  [{ starts: Array(12).fill([0, 0, 0]) }, 'starts[1] puts a car at [0, 0], against the one at'],
  [{ outline: [{ hexagon: 10 }], tiles: { width: 6 } }, 'tiles.width is too wide'],
  [{ ...pitch, goals: pitch.goals.toReversed() }, 'goals[0] must be at the -x end'],
  [{ goals: pitch.goals }, "goals[0] must lie along the deck's edge"],
  [{ ...pitch, rails: [{ along: path(16, -3, 16, 3) }] }, 'goals[1] has a rail across it'],
];

describe("an arena's file", () => {
  it('is listed, and passes the checks, for each of the game’s arenas', () => {
    const files = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));
    expect(files).to.have.members(ARENA_IDS.map((id) => `${id}.json`));
    for (const id of ARENA_IDS) {
      expect(readArena(`\uFEFF${textOf(id)}`, id)).to.deep.equal(JSON.parse(textOf(id)));
    }
  });

  it('is refused if it is not JSON, or not an object', () => {
    expect(() => readArena('{"name":', 'a.json')).to.throw('a.json: the file is not JSON');
    expect(() => readArena('null', 'a.json')).to.throw('a.json: the file must be an object with');
  });

  for (const [changes, refusal] of BAD) {
    it(`is refused with "${refusal}"`, () => {
      const text = JSON.stringify({ ...canyon, ...changes });
      expect(() => readArena(text, 'a.json')).to.throw(refusal);
    });
  }
});
