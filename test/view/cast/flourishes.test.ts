import { expect } from 'chai';
import { BURST_IDS, TRAIL_IDS } from '../../../src/control/session/looks';
import { MAX_CARS } from '../../../src/model/setup';
import { TUNING } from '../../../src/model/tuning';
import { Flourishes, PRIZE_CAPACITY } from '../../../src/view/cast/flourishes';
import { FLOATS_PER_RECORD, RecordPool } from '../../../src/view/effects/record-pool';

const ROOMY = 4000;
const create = () => new Flourishes(new RecordPool(ROOMY));
const recordsIn = ({ data, count }: RecordPool) =>
  Array.from({ length: count }, (_, at) => {
    const start = at * FLOATS_PER_RECORD;
    return { kind: data[start + 3], death: data[start + 8] + data[start + 9] };
  });

describe('prizes in a match', () => {
  it('each draw something of their own', () => {
    const kinds = [...TRAIL_IDS, ...BURST_IDS].map((prize) => {
      const flourishes = create();
      for (const x of [0, 2]) {
        if (TRAIL_IDS.includes(prize)) flourishes.follow(0, prize, { x, y: 0, z: 0 }, x);
        else flourishes.burst(prize, { x, y: 0, z: 0 }, x);
      }
      expect(flourishes.pool.data.every(Number.isFinite), prize).to.equal(true);
      return recordsIn(flourishes.pool)[0].kind;
    });
    expect(new Set(kinds).size).to.equal(kinds.length);
  });

  it('leave no trail behind a car that stands, is moved, or has been off the deck', () => {
    const flourishes = create();
    [0, 0, 20].forEach((x, seconds) => flourishes.follow(0, 'rainbow', { x, y: 0, z: 0 }, seconds));
    flourishes.breakOff(0);
    flourishes.follow(0, 'rainbow', { x: 22, y: 0, z: 0 }, 4);
    expect(flourishes.pool.count).to.equal(0);
  });

  it('fit their pool with twelve trails at top speed, and the largest burst', () => {
    for (const trail of TRAIL_IDS) {
      const flourishes = create();
      for (let seconds = 0; seconds < 2; seconds += 1 / 60) {
        for (let id = 0; id < MAX_CARS; id++)
          flourishes.follow(id, trail, { x: TUNING.topSpeed * seconds, y: 0, z: 0 }, seconds);
      }
      flourishes.burst('confetti', { x: 0, y: 0, z: 0 }, 2);
      const alive = recordsIn(flourishes.pool).filter(({ death }) => death > 2);
      expect(alive.length, trail).to.be.within(100, PRIZE_CAPACITY);
    }
  });
});
