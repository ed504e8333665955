import { expect } from 'chai';
import fc from 'fast-check';
import { assistAtEdge } from '../../../src/control/bots/edge-assist';
import { anyAngle, BOOST, EAST, forAll, put, run, started, WEST } from '../../model/scenes';

/** What the assist makes of full throttle, some steering and a tap, for a car on the x axis. */
function assist(x: number, heading: number, speed: number, changes = {}, arena = 'canyon') {
  const state = started(1, { arena });
  Object.assign(put(state.cars[0], x, 0, heading, speed), changes);
  const command = { ...BOOST, steer: 0.5 };
  assistAtEdge(state, 0, command);
  return command;
}

describe('the edge assist', () => {
  it('leaves alone a driver who is in the open, or leaving the edge', () => {
    expect(assist(0, EAST, 12)).to.deep.equal({ ...BOOST, steer: 0.5 });
    expect(assist(15.5, WEST, 2)).to.deep.equal({ ...BOOST, steer: 0.5 });
  });

  it('refuses a boost whose next 8 m leave the deck, or cross the hole', () => {
    expect([7.9, 8.1].map((x) => assist(x, EAST, 0).boost)).to.deep.equal([true, false]);
    expect(assist(4, WEST, 0, {}, 'hole').boost).to.be.false;
  });

  it('brakes, and never steers, when the spot 0.25 s ahead is within 0.8 m of the edge', () => {
    expect(assist(11.5, EAST, 12)).to.include({ throttle: 1 });
    expect(assist(12.2, EAST, 12)).to.include({ throttle: -1, steer: 0.5 });
  });

  it('does not brake a car that has been struck', () => {
    expect(assist(14, EAST, 12, { struckTicks: 10 }).throttle).to.equal(1);
  });

  it('keeps a car on the deck though its driver holds one pedal and boost', () => {
    const arena = fc.constantFrom('canyon', 'ice', 'hole');
    forAll({ arena, heading: anyAngle, throttle: fc.constantFrom(1, -1) }, (sample) => {
      const state = started(1, { arena: sample.arena });
      const car = put(state.cars[0], 0, -8, sample.heading);
      for (let tick = 0; tick < 400; tick++) {
        const command = { throttle: sample.throttle, steer: 0, boost: true };
        assistAtEdge(state, 0, command);
        run(state, 1, command);
      }
      expect(car.falls).to.equal(0);
    });
  });
});
