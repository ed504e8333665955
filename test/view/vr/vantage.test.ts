import { expect } from 'chai';
import { DEGREE } from '../../../src/model/arithmetic';
import { PODIUM_STEPS, TURNTABLE } from '../../../src/view/cars/stands';
import { Vantage, type Place } from '../../../src/view/vr/vantage';

const FRAME = 1 / 60;

function seated() {
  const car = { x: 0, z: 0, vx: 0, vz: 0, heading: 0 };
  const show = { picture: { seconds: 0, cars: [car] }, followedCar: 0 };
  const vantage = new Vantage();
  function run(frames: number, place: Place = 'seat') {
    for (let frame = 0; frame < frames; frame++) {
      show.picture.seconds += FRAME;
      vantage.follow(place, show, FRAME);
    }
  }
  run(60);
  return { car, vantage, run };
}

describe("The player's place in VR", () => {
  it('follows a spun car at 120° a second, closing the vignette until it has caught up', () => {
    const { car, vantage, run } = seated();
    expect(vantage.rush).to.equal(0);
    car.heading = 170 * DEGREE;
    run(30);
    expect(vantage.yaw / DEGREE).to.be.closeTo(60, 0.01);
    expect(vantage.rush).to.be.above(0.5);
    run(120);
    expect(vantage.yaw).to.be.closeTo(car.heading, 1e-9);
    expect(vantage.rush).to.be.below(0.01);
  });

  it('moves between the seat and the grandstand only in full darkness, and soon', () => {
    const { vantage, run } = seated();
    let frames = 0;
    for (; vantage.place === 'seat'; frames++) run(1, 'grandstand');
    expect(vantage.darkness).to.equal(1);
    expect(frames * FRAME).to.be.within(0.1, 0.3);
    run(30, 'grandstand');
    expect(vantage.darkness).to.equal(0);
  });

  it('sees the whole of an exhibit between the panel and the edge of a narrow lens', () => {
    const exhibits = { podium: PODIUM_STEPS, turntable: [{ x: 0, radius: TURNTABLE.radius }] };
    for (const [place, discs] of Object.entries(exhibits)) {
      const { vantage, run } = seated();
      run(60, place as Place);
      for (const { x, radius } of discs) {
        const left = Math.atan2(vantage.x - x, -vantage.z) / DEGREE;
        const half = Math.asin(radius / Math.hypot(vantage.x - x, vantage.z)) / DEGREE;
        expect(left + half, place).to.be.below(42);
        expect(left - half, place).to.be.above(21);
      }
    }
  });

  it('stands still in the grandstand, whatever the car does', () => {
    const { car, vantage, run } = seated();
    run(120, 'grandstand');
    const { x, y, z, yaw } = vantage;
    Object.assign(car, { x: 9, vx: 20, heading: 2 });
    run(10, 'grandstand');
    expect(vantage).to.include({ x, y, z, yaw, rush: 0 });
  });
});
