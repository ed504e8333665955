import { expect } from 'chai';
import { capturePicture, createPicture } from '../../../src/control/session/picture';
import { createMatch } from '../../../src/model/match';
import { Acting } from '../../../src/view/cast/acting';

const picture = createPicture();
const setup = { mode: 'duel', arena: 'canyon', seed: 1, pickups: false } as const;
capturePicture(createMatch({ ...setup, bodies: ['classic'] }), picture);

function faceOf(changes = {}, seconds = 1, acting = new Acting(0), isCalm = false) {
  const car = { ...picture.cars[0], x: 0, z: 0, ...changes };
  return { ...acting.update(car, picture.arena, seconds, isCalm) };
}

describe('a driver', () => {
  it('leans into a bend, but only on the move', () => {
    expect(faceOf({ steer: 1, vz: 10 }).roll).to.be.below(-0.3);
    expect(faceOf({ steer: -1, vz: 10 }).roll).to.be.above(0.3);
    expect(faceOf({ steer: 1 }).roll).to.be.closeTo(0, 1e-9);
  });

  it('shuts their eyes and ducks at a blow, and gets over it', () => {
    const acting = new Acting(0);
    acting.flinch(1, 1);
    const struck = faceOf({}, 1.1, acting);
    expect([struck.eyes, struck.stretch < 0.8]).to.eql([0, true]);
    expect(faceOf({}, 2, acting)).to.eql(faceOf({}, 2));
  });

  it('panics when sliding toward the edge, and not when driving away from it', () => {
    expect(faceOf({ z: 11.5, vz: 9 }).eyes).to.be.above(1.5);
    expect(faceOf({ z: 11.5, vz: -9 }).eyes).to.equal(1);
    expect(faceOf({ phase: 'falling' }).mouth).to.equal(1);
  });

  it('gloats over a knock-out, even at the edge, unless following it down', () => {
    const acting = new Acting(0);
    acting.gloat(1);
    expect(faceOf({ z: 13.5 }, 1.5, acting).size).to.be.above(1.2);
    expect(faceOf({ phase: 'falling' }, 1.6, acting).size).to.equal(1);
    expect(faceOf({}, 3, acting).size).to.equal(1);
  });

  it('forgets what has not happened yet when a replay winds back', () => {
    const acting = new Acting(0);
    acting.flinch(1, 5);
    faceOf({ z: 13.5 }, 5.1, acting);
    expect(faceOf({}, 1, acting)).to.eql(faceOf());
  });

  it('does not shake with reduced motion', () => {
    const scared = (seconds: number) => faceOf({ z: 13.8 }, seconds, new Acting(0), true);
    expect(scared(1)).to.eql(scared(1.05));
  });
});
