import { expect } from 'chai';
import type { Settings } from '../../../src/control/formats/saves/settings';
import { headingOnDeck } from '../../../src/control/input/pointing';
import { DEGREE, turnBetween } from '../../../src/model/arithmetic';
import { pointNose } from '../../../src/model/car';
import { sight } from '../../../src/view/cameras/lens';
import { headlessGame } from '../menus/headless-game';
import { IDLE, pad } from './at-the-wheel';

const UPRIGHT = { x: 0, y: 0, width: 412, height: 915 };
const COMPASS = Array.from({ length: 24 }, (_, at) => at * 15 * DEGREE);
const from = ({ x, y }, across: number, down: number) => ({ x: x + across, y: y + down });
const degreesBetween = (one: number, other: number) => Math.abs(turnBetween(one, other)) / DEGREE;

/** Practice with the floating stick, and the car at rest in the middle. */
async function pointing(settings: Partial<Settings> = {}, window?: typeof UPRIGHT) {
  const query = 'play=1&bots=0';
  const visit = await headlessGame({ query, window, settings: { steering: 'point', ...settings } });
  visit.skipCountdown();
  const car = () => visit.state().cars[0];
  function park(heading: number) {
    Object.assign(car(), { x: 0, z: 0, vx: 0, vz: 0, steer: 0, spin: 0, heading });
    pointNose(car());
  }
  /** Lands a thumb, and pushes it at an angle from straight up. */
  function push(angle: number, reach = 60) {
    const start = visit.locate('stick');
    const thumb = visit.touch(start);
    thumb.slideTo(from(start, reach * Math.sin(angle), -reach * Math.cos(angle)));
    return thumb;
  }
  /** The camera keeps the car in the middle of the screen. */
  function advance(ticks: number) {
    for (let tick = 0; tick < ticks; tick++) {
      Object.assign(visit.viewpoint, { x: car().x, z: car().z });
      visit.advance(1);
    }
  }
  park(0);
  return { ...visit, car, park, push, advance, speed: () => Math.hypot(car().vx, car().vz) };
}

describe('Pointing', () => {
  it('means the same way on the screen, wherever the car and the camera are', () => {
    const onScreen = (view, x: number, z: number) =>
      sight(view, { across: 1, down: 1 }, { x, y: 0, z }, { x: 0, y: 0 });
    for (const pitch of [23 * DEGREE, 48 * DEGREE]) {
      for (const angle of COMPASS) {
        const view = { x: 2, y: 0.8, z: -1, azimuth: 3 * angle + 1, pitch, distance: 25 };
        const aim = { across: Math.sin(angle), up: Math.cos(angle), push: 1, boost: false };
        const heading = headingOnDeck(view, { x: 9, z: 5 }, aim);
        const here = onScreen(view, 9, 5);
        const there = onScreen(view, 9 + Math.sin(heading), 5 + Math.cos(heading));
        const seen = Math.atan2(there.x - here.x, there.y - here.y);
        expect(degreesBetween(seen, angle)).to.be.below(0.5);
      }
    }
  });

  it('brings the nose round from every heading within 0.9 s, with no wobble or wide swing', async () => {
    const { car, park, push, advance, viewpoint } = await pointing();
    viewpoint.azimuth = 1;
    const way = 1 + 90 * DEGREE;
    push(90 * DEGREE);
    for (const start of COMPASS) {
      park(way + start);
      let off = degreesBetween(car().heading, way);
      for (let tick = 0; tick < 90; tick++) {
        advance(1);
        const { heading, x, z } = car();
        expect(degreesBetween(heading, way), 'it only ever closes in').to.be.below(off + 0.1);
        off = degreesBetween(heading, way);
        expect(x * Math.sin(way) + z * Math.cos(way), 'it never goes the other way').to.be.above(
          -0.01,
        );
        expect(Math.abs(x * Math.cos(way) - z * Math.sin(way)), 'its swing').to.be.below(0.8);
      }
      expect(off).to.be.below(3);
      expect(car().x * Math.sin(way) + car().z * Math.cos(way)).to.be.above(2);
    }
  });

  it('backs at once toward what is behind', async () => {
    const { push, command } = await pointing();
    push(180 * DEGREE);
    expect(command().throttle).to.equal(-1);
  });

  it('creeps with a small push, and stops within 1.5 m of letting go, even with auto-accelerate', async () => {
    const { car, park, push, advance, speed, command } = await pointing({ autoAccelerate: true });
    const gentle = push(0, 16);
    advance(60);
    expect(speed()).to.be.within(1, 5);
    gentle.lift();
    park(0);
    const thumb = push(0);
    advance(70);
    const { z } = car();
    expect(speed()).to.be.above(11);
    thumb.lift();
    advance(60);
    expect(car().z - z).to.be.within(0, 1.5);
    expect(speed()).to.be.below(0.1);
    expect(command()).to.deep.equal(IDLE);
  });

  it('holds a boost until the nose has come round', async () => {
    const { car, push, advance, touch } = await pointing();
    push(180 * DEGREE);
    touch('boost').lift();
    for (let tick = 0; tick < 100 && car().boosts === 0; tick++) advance(1);
    expect(car().boosts).to.equal(1);
    expect(degreesBetween(car().heading, Math.PI)).to.be.below(20);
  });

  it('works from the keys, and from a gamepad’s stick and D-pad', async () => {
    const { car, park, advance, keyDown, keyUp, controls } = await pointing();
    const settlesAt = (degrees: number) => {
      park(0);
      advance(90);
      expect(degreesBetween(car().heading, degrees * DEGREE)).to.be.below(3);
    };
    keyDown('KeyA');
    settlesAt(-90);
    keyUp('KeyA');
    controls.gamepads.poll([pad({ stickAcross: 0.9 })]);
    settlesAt(90);
    controls.gamepads.poll([pad({ down: 1 })]);
    settlesAt(180);
    controls.gamepads.poll([pad({ a: 1 })]);
    advance(1);
    expect(car().boosts).to.equal(1);
  });

  it('curves gently behind the chase camera, and backs straight', async () => {
    const { push, command } = await pointing({ camera: 'chase' });
    const commandAt = (degrees: number) => {
      const thumb = push(degrees * DEGREE);
      const asked = command();
      thumb.lift();
      return asked;
    };
    expect(commandAt(0)).to.deep.equal({ ...IDLE, throttle: commandAt(0).throttle });
    expect(commandAt(20).steer).to.be.within(0.1, 0.3);
    expect(commandAt(-90).steer).to.be.below(-0.8);
    expect(commandAt(-90).throttle).to.be.above(0.5);
    expect(commandAt(180).throttle).to.equal(-1);
    expect(commandAt(180).steer).to.be.closeTo(0, 0.01);
  });
});

describe('The floating stick', () => {
  it('leaves the other side of a wide screen to the camera, for either hand', async () => {
    for (const leftHanded of [false, true]) {
      const { touch, push, command, swipes } = await pointing({ leftHanded });
      push(0);
      const start = { x: leftHanded ? 300 : 615, y: 200 };
      touch(start).slideTo(from(start, 30, -20));
      expect(swipes.at(-1)).to.deep.equal([30, -20]);
      expect(command().throttle).to.equal(1);
    }
  });

  it('boosts at a quick tap on an upright screen, but not after a rest or a push, or on a wide one', async () => {
    const wide = await pointing();
    wide.touch('stick').lift();
    expect(wide.command().boost).to.equal(false);

    const { touch, push, advance, command } = await pointing({}, UPRIGHT);
    const resting = touch('stick');
    advance(40);
    resting.lift();
    push(0).lift();
    expect(command().boost).to.equal(false);
    touch('stick').lift();
    expect(command().boost).to.equal(true);
  });

  it('gives two fingers on an upright screen to the camera: a pinch zooms and a drag orbits', async () => {
    const { touch, command, swipes } = await pointing({}, UPRIGHT);
    const total = (axis: number) => swipes.reduce((sum, swipe) => sum + swipe[axis], 0);
    const [one, other] = [150, 250].map((x) => touch({ x, y: 600 }));
    one.slideTo({ x: 110, y: 600 });
    other.slideTo({ x: 290, y: 600 });
    expect(total(0)).to.equal(0);
    expect(total(1)).to.be.below(-50);
    swipes.length = 0;
    one.slideTo({ x: 160, y: 600 });
    other.slideTo({ x: 340, y: 600 });
    expect([total(0), total(1)]).to.deep.equal([50, 0]);
    one.lift();
    other.lift();
    expect(command()).to.deep.equal(IDLE);
  });

  it('keeps driving when another finger brushes the screen', async () => {
    const { touch, push, command } = await pointing({}, UPRIGHT);
    push(0);
    touch({ x: 60, y: 600 }).lift();
    expect(command()).to.include({ throttle: 1, boost: false });
  });
});
