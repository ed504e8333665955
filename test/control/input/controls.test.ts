import { expect } from 'chai';
import { rotationOfPhone } from '../../../src/control/input/head';
import { refuse } from '../menus/fake-ports';
import { headlessGame, type HeadlessGame } from '../menus/headless-game';
import { atTheWheel, IDLE, pad } from './at-the-wheel';
import { orientationOf } from './phone-pose';

function tiltPhone({ controls }: HeadlessGame, tilt: number, screenAngle = 90) {
  const rotation = { x: 0, y: 0, z: 0, w: 1 };
  const held = orientationOf({ yaw: 70, pitch: -30, tilt }, screenAngle);
  rotationOfPhone({ ...held, screenAngle }, rotation);
  controls.tiltPhone(rotation);
}

describe('Several devices at once', () => {
  const STEER_RIGHT: Record<string, (visit: HeadlessGame) => unknown> = {
    keyboard: ({ keyDown }) => keyDown('KeyD'),
    'second gamepad': ({ controls }) => controls.gamepads.poll([pad(), pad({ right: 1 }), pad()]),
    'tilted phone': (visit) => tiltPhone(visit, 35),
  };

  for (const [name, steerRight] of Object.entries(STEER_RIGHT)) {
    it(`let the ${name} steer past the idle ones, while a thumb drives`, async () => {
      const visit = await atTheWheel({ steering: 'tilt' });
      visit.controls.gamepads.poll([pad({ stickAcross: -0.1 })]);
      tiltPhone(visit, -1);
      visit.touch('forward');
      steerRight(visit);
      expect(visit.command()).to.deep.equal({ ...IDLE, throttle: 1, steer: 1 });
    });
  }

  it('all let go together, as when the tab is hidden', async () => {
    const { controls, touch, keyDown, command } = await atTheWheel();
    touch('left');
    keyDown('Space');
    controls.gamepads.poll([pad({ leftTrigger: 1 })]);
    controls.release();
    expect(command()).to.deep.equal(IDLE);
  });
});

describe('Steering by tilt', () => {
  it('turns toward the lower side, by degrees, whichever way up the phone is', async () => {
    const visit = await atTheWheel({ steering: 'tilt' });
    for (const screenAngle of [0, 90, 270]) {
      const steerAt = (tilt: number) => (
        tiltPhone(visit, tilt, screenAngle),
        visit.command().steer
      );
      expect([-35, 2, 35].map(steerAt)).to.deep.equal([-1, 0, 1]);
      expect(steerAt(12)).to.be.within(0.2, 0.8);
    }
  });

  it('does nothing unless it is chosen', async () => {
    const visit = await atTheWheel();
    tiltPhone(visit, 35);
    expect(visit.command().steer).to.equal(0);
  });

  it('gives the buttons back, with the reason, on a device with no sensors', async () => {
    const { game, press, notices } = await headlessGame({
      ports: { startSensors: async () => refuse('sensors.missing') },
    });
    await press('settings', 'settings-controls', 'steering-previous');
    expect(game.settings.steering).to.equal('buttons');
    expect(notices()).to.deep.equal([game.services.say('sensors.missing')]);
  });
});

describe('The settings for driving', () => {
  it('can accelerate for the player, who can still reverse', async () => {
    const { touch, command } = await atTheWheel({ autoAccelerate: true });
    expect(command().throttle).to.equal(1);
    touch('back');
    expect(command().throttle).to.equal(-1);
  });

  it('swap the thumbs for the left-handed, and keep left on the left', async () => {
    const { locate } = await atTheWheel({ leftHanded: true });
    expect(locate('forward').x).to.be.below(locate('left').x);
    expect(locate('left').x).to.be.below(locate('right').x);
  });
});
