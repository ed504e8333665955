import { expect } from 'chai';
import { Ears, type Point } from '../../../src/view/sound/ears';

const point = (x: number, y: number, z: number) => ({ x, y, z });
const ORIGIN = point(0, 0, 0);
const [EAST, UP, NORTH] = [point(1, 0, 0), point(0, 1, 0), point(0, 0, 1)];

function hear(at: Point | undefined, head = {}, car = ORIGIN) {
  const ears = new Ears();
  ears.follow({ position: ORIGIN, forward: NORTH, up: UP, ...head }, car);
  ears.locate(at);
  return ears;
}

describe('the ears', () => {
  it('hear a sound on the side where it is, and follow the head as it turns', () => {
    expect(hear(point(8, 0, 0)).pan).to.be.above(0.7);
    expect(hear(point(-8, 0, 0)).pan).to.be.below(-0.7);
    expect(hear(point(8, 0, 0), { forward: EAST }).pan).to.equal(0);
    expect(hear(point(0, 0, 8), { forward: EAST }).pan).to.be.below(-0.7);
  });

  it('follow a head that tilts to steer', () => {
    expect(hear(point(0, -8, 0), { up: EAST }).pan).to.be.above(0.7);
  });

  it('tell behind from ahead', () => {
    expect(hear(point(0, 0, 8)).behind).to.equal(0);
    expect(hear(point(0, 0, -8)).behind).to.be.above(0.9);
  });

  it("judge distance from the player's car, however far away the camera is", () => {
    const far = { position: point(0, 30, -40) };
    expect(hear(point(3, 0, 0), far).loudness).to.equal(hear(point(3, 0, 0)).loudness);
    expect(hear(point(3, 0, 0), far, point(-11, 0, 0)).loudness).to.equal(0.5);
  });

  it('hear an announcement in the middle of the head', () => {
    expect(hear(undefined)).to.include({ pan: 0, behind: 0, loudness: 1 });
  });
});
