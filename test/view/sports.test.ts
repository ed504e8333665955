import { expect } from 'chai';
import { Corrections } from '../../src/control/session/corrections';
import { capturePicture, createPicture } from '../../src/control/session/picture';
import { RivalArrows } from '../../src/view/cameras/rival-arrows';
import { announcement, ownCarIn } from '../../src/view/sound/event-shots';
import { isUnderNose, pointFromSeat } from '../../src/view/sports/seat-pointer';
import { started } from '../model/scenes';
import { watchedMatch } from './cameras/watched-match';

describe('The way to the ball and the ring', () => {
  for (const mode of ['football', 'hill']) {
    it(`is in view in ${mode} nearly always, and else has an arrow`, async () => {
      const { frame, watchers, show } = await watchedMatch(`mode=${mode}&bots=3&seed=2`);
      let [frames, hidden] = [0, 0];
      for (let at = 0; at < 240; at++) {
        frame();
        const { ball, hill, cars } = show.picture;
        const { x, y = 0, z } = ball ?? hill;
        if (y < 0 || cars[0].phase !== 'driving') continue;
        for (const { isOnScreen, director, phone } of watchers) {
          const arrows = new RivalArrows(director, { ...phone, items: [] });
          arrows.point(show);
          expect(arrows.objective.opacity > 0).to.equal(!isOnScreen(x, 0, z));
          hidden += Number(!isOnScreen(x, 0, z));
          frames++;
        }
      }
      expect(hidden / frames).to.be.below(0.1);
    });
  }

  it('is shown from the seat over a target ahead, and otherwise to the shorter turn', () => {
    const seat = { x: 2, z: 2, yaw: Math.PI / 2 };
    const to = (x: number, z: number) => pointFromSeat(seat, { x, z }, {});
    expect(to(12, 2).towardY).to.equal(-1);
    expect(to(12, 2).z).to.be.closeTo(2, 1e-9);
    expect([to(-9, 1).towardX, to(-9, 3).towardX]).to.eql([1, -1]);
    expect(to(-9, 1).x).to.be.above(6);
    expect([5, 12, -1].map((x) => isUnderNose(seat, { x, z: 2 }))).to.eql([true, false, false]);
  });
});

describe('A ball that was wrongly guessed', () => {
  it('glides to where it is', () => {
    const state = started(2, { mode: 'football', arena: 'pitch' });
    const [corrections, picture] = [new Corrections(), createPicture()];
    corrections.note(state);
    state.ball.x = 2;
    corrections.settle(state);
    const [soon, later] = [0.016, 1].map((seconds) => {
      capturePicture(state, picture);
      corrections.apply(picture, seconds);
      return picture.ball.x;
    });
    expect(soon).to.be.within(0.1, 0.6);
    expect(later).to.be.closeTo(2, 0.001);
  });
});

describe('A team’s win', () => {
  it('is cheered for all of it, and for none of the other', () => {
    const event = { type: 'finish', winner: 2 };
    const lineup = [0, 1, 0, 1].map((side) => ({ side }));
    const heardBy = (car: number) =>
      announcement(event, ownCarIn(event, { lineup, localCars: [car], followedCar: car })).effect;
    expect([0, 1].map(heardBy)).to.eql(['win', 'lose']);
  });
});
