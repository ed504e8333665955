import { expect } from 'chai';
import {
  capturePicture,
  createPicture,
  type CarPicture,
} from '../../../src/control/session/picture';
import { createMatch } from '../../../src/model/match';
import { CarMotion, type Manner } from '../../../src/view/cars/car-motion';
import { SEAT_EYE } from '../../../src/view/cars/car-space';

function carAtCentre(changes: Partial<CarPicture> = {}): CarPicture {
  const picture = createPicture();
  const bodies = ['classic' as const];
  capturePicture(
    createMatch({ mode: 'duel', arena: 'canyon', seed: 1, bodies, pickups: false }),
    picture,
  );
  return { ...picture.cars[0], x: 0, z: 0, heading: 0, ...changes };
}

/** The pose some seconds after a full hit on the right side. */
function struck(manner: Manner, seconds: number) {
  const motion = new CarMotion();
  motion.hit(0.8, 0, 1, 10);
  return motion.update(carAtCentre(), 10 + seconds, manner);
}

describe("a car's motion", () => {
  it('squashes along a blow, rocks, flashes and throws its driver, then settles', () => {
    const { width, length, roll, flash, joltX } = struck('lively', 0.03);
    expect(width).to.be.below(0.9);
    expect(length).to.be.above(1);
    expect(Math.min(roll, flash, joltX)).to.be.above(0.1);
    const later = struck('lively', 2);
    expect(Math.hypot(later.width - 1, later.roll, later.flash, later.joltX)).to.be.below(0.001);
  });

  it('holds each body differently in its boost, and rears up before a slam', () => {
    const poseOf = (body, changes) => new CarMotion(body).update(carAtCentre(changes), 1, 'lively');
    const dashing = { boosting: true, steer: 1 };
    expect(poseOf('classic', dashing)).to.include({ length: 1, width: 1, roll: 0 });
    expect(poseOf('dart', dashing).length).to.be.above(1.3);
    expect(poseOf('bruiser', dashing).width).to.be.above(1.2);
    expect(poseOf('beetle', dashing).roll).to.be.below(-0.4);
    expect(poseOf('bruiser', { windingUp: true }).pitch).to.be.below(-0.5);
  });

  it('neither rocks nor flashes with reduced motion', () => {
    expect(struck('calm', 0.03)).to.include({ roll: 0, pitch: 0, flash: 0 });
  });

  it('stays level, rigid and in place round a seated player, in a hit and in a fall', () => {
    const seat = { x: 3, z: 4, yaw: Math.PI / 2 };
    const still = {
      x: 3 - SEAT_EYE.z,
      y: 0,
      z: 4,
      heading: seat.yaw,
      roll: 0,
      pitch: 0,
      tumble: 0,
      flash: 0,
      width: 1,
      height: 1,
      length: 1,
    };
    const falling = carAtCentre({ phase: 'falling', phaseSeconds: 1, y: -9, vz: 9 });
    expect(struck(seat, 0.03)).to.include(still);
    expect(new CarMotion().update(falling, 1, seat)).to.include(still);
    expect(new CarMotion().update(falling, 1, 'lively').tumble).to.be.above(1);
  });

  it('rolls out of a bend while its driver leans in, and only at speed', () => {
    const poseAt = (vz: number) =>
      new CarMotion().update(carAtCentre({ steer: 1, vz }), 1, 'lively');
    expect(Math.min(poseAt(12).roll, poseAt(12).joltX)).to.be.above(0.05);
    expect(poseAt(0).roll).to.equal(0);
  });
});
