import { join } from 'node:path';
import { expect } from 'chai';
import { diskAssets } from '../disk-assets';
import { ARENAS } from '../../../src/model/arenas';
import { ARENA_IDS } from '../../../src/model/setup';
import { footprintOf } from '../../../src/view/world/obstacles';
import { misplacedFloor } from './modelled-floor';

const assets = diskAssets(join(import.meta.dirname, '../../../assets'));

describe("an arena's model", () => {
  for (const id of ARENA_IDS) {
    it(`has one layer of floor where a car can drive in ${id}, and none elsewhere`, async () => {
      expect(misplacedFloor(await assets.model(`arenas/${id}.obj`), ARENAS[id])).to.deep.equal([]);
    });
  }

  for (const id of ARENA_IDS.filter((arena) => ARENAS[arena].obstacles.length > 0)) {
    it(`has an obstacle of the shape that cars hit in ${id}`, async () => {
      const [{ radius, halfLength }] = ARENAS[id].obstacles;
      const footprint = footprintOf(await assets.model(`arenas/${id}.obj`));
      expect(footprint.radius).to.be.closeTo(radius, 0.02);
      expect(footprint.reach).to.be.closeTo(radius + halfLength, 0.02);
    });
  }
});
