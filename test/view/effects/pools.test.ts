import { expect } from 'chai';
import { idleCommand } from '../../../src/model/command';
import { openSolo } from '../../../tools/balance/solo';
import { Bursts, CAPACITY } from '../../../src/view/effects/bursts';
import { SPARK } from '../../../src/view/effects/record-kinds';
import {
  FLOATS_PER_RECORD,
  RECORDS_PER_PAGE,
  RecordPool,
} from '../../../src/view/effects/record-pool';
import { Wake } from '../../../src/view/effects/wake';

const CENTRE = { x: 0, z: 0 };

function createEffects() {
  const pools = {
    smoke: new RecordPool(CAPACITY.smoke),
    sparks: new RecordPool(CAPACITY.sparks),
    tracks: new RecordPool(CAPACITY.tracks),
  };
  return { ...pools, pools, bursts: new Bursts(pools) };
}

/** The kinds of the records that a shader would still draw at some time, by records.glsl's layout. */
function kindsIn({ data, count }: RecordPool) {
  return Array.from({ length: count }, (_, record) => data.subarray(record * FLOATS_PER_RECORD))
    .filter((record) => record[9] > 0)
    .map((record) => record[3]);
}

describe("the effects' pools", () => {
  it('take 30 puffs for a hit, at any strength or detail, and are empty once they fade', () => {
    for (const [strength, richness] of [
      [0, 0.5],
      [1, 1],
    ]) {
      const { smoke, bursts } = createEffects();
      bursts.richness = richness;
      bursts.hit(CENTRE, 0, strength, 5);
      smoke.advanceTo(5.05);
      expect(kindsIn(smoke)).to.have.length(30);
      smoke.advanceTo(6.2);
      expect(smoke.count).to.equal(0);
    }
  });

  it('fill up in a 12-car brawl, and never grow', () => {
    const { pools, bursts } = createEffects();
    const plan = {
      mode: 'brawl',
      arena: 'ice',
      bots: 11,
      difficulty: 'easy',
      seed: 1,
      body: 'classic',
      pickups: true,
    } as const;
    const match = openSolo(plan);
    const { picture, events } = match;
    match.autopilot = true;
    const wakes = picture.cars.map(() => new Wake(pools, bursts));
    const all = Object.values(pools);
    const fullest = all.map(() => 0);
    let answered = 0;
    while (picture.seconds < 30) {
      match.advance(2, idleCommand);
      for (; answered < events.end; answered++) {
        const { event, seconds } = events.at(answered);
        if (event.type === 'hit') bursts.hit(event, 0, event.strength, seconds);
      }
      wakes.forEach((wake, id) => wake.follow(picture.cars[id], picture.arena, picture.seconds));
      all.forEach((pool, at) => {
        pool.advanceTo(picture.seconds);
        fullest[at] = Math.max(fullest[at], pool.count);
      });
    }
    expect(fullest).to.deep.equal(Object.values(CAPACITY));
    for (const { data } of all) expect(data.every(Number.isFinite)).to.equal(true);
  });

  it('make room for the newest when full, and leave it nothing of the one it replaces', () => {
    const pool = new RecordPool(3);
    for (const kind of [1, 2, 3]) pool.add(kind, 0, 9).at(7, 7, 7).along(7, 7, 7, 7).sized(7, 7);
    for (const kind of [4, 5]) pool.add(kind, 0, 9);
    expect(kindsIn(pool)).to.have.members([3, 4, 5]);
    pool.add(6, 0, 9);
    expect(kindsIn(pool)).to.have.members([4, 5, 6]);
    expect([...pool.data]).not.to.include(7);
  });

  it('ask for an upload of only the pages that were written, as the ring comes round', () => {
    const pool = new RecordPool(3 * RECORDS_PER_PAGE);
    for (let record = 1; record < pool.capacity; record++) pool.add(1, 0, 9);
    pool.changedPages.fill(0);
    pool.add(1, 0, 9).add(1, 0, 9);
    expect([...pool.changedPages]).to.deep.equal([1, 0, 1]);
  });

  it('forget what has not happened yet when a replay winds back', () => {
    const { smoke, bursts } = createEffects();
    bursts.hit(CENTRE, 0, 1, 5);
    bursts.hit(CENTRE, 0, 1, 5.3);
    smoke.advanceTo(5.4);
    smoke.advanceTo(5.2);
    expect(kindsIn(smoke)).to.have.length(30);
  });

  it("keep the podium's confetti, though its clock is behind the match's", () => {
    const { sparks, bursts } = createEffects();
    sparks.advanceTo(120);
    sparks.clear();
    bursts.confetti(10);
    const thrown = sparks.count;
    sparks.advanceTo(10);
    expect(kindsIn(sparks)).to.have.length(thrown).and.include(SPARK.CONFETTI);
  });

  it('take no flash with reduced motion', () => {
    for (const flashes of [true, false]) {
      const { sparks, bursts } = createEffects();
      bursts.flashes = flashes;
      bursts.hit(CENTRE, 0, 1, 0);
      expect(kindsIn(sparks).includes(SPARK.STAR)).to.equal(flashes);
    }
  });
});
