import { expect } from 'chai';
import { mock } from 'node:test';
import { readHead } from '../../../src/control/input/head';
import { MotionSensors } from '../../../src/io/devices/motion-sensors';
import { ScreenLock } from '../../../src/io/devices/screen-lock';
import { DEGREE } from '../../../src/model/arithmetic';
import { orientationOf } from '../../control/input/phone-pose';
import { settle } from '../../control/menus/headless-game';
import { installSafari } from './safari';

describe('In Safari', () => {
  let safari: ReturnType<typeof installSafari>;
  beforeEach(() => {
    safari = installSafari();
    mock.timers.enable({ apis: ['setTimeout'] });
  });
  afterEach(() => {
    mock.timers.reset();
    safari.uninstall();
  });

  describe('the screen', () => {
    it('stays lit from the first tap, if the lock was refused before it', async () => {
      const lock = new ScreenLock();
      lock.want(true);
      await settle();
      expect(safari.heldLocks()).to.be.empty;
      for (let tap = 0; tap < 3; tap++) await safari.lift('tap', () => lock.askInTap());
      expect(safari.heldLocks()).to.have.lengthOf(1);
      lock.want(false);
      expect(safari.heldLocks()).to.be.empty;
    });

    it('stays lit for a match that begins long after the last tap', async () => {
      const lock = new ScreenLock();
      await safari.lift('tap', () => lock.askInTap());
      expect(safari.heldLocks()).to.be.empty;
      lock.want(true);
      await settle();
      expect(safari.heldLocks()).to.have.lengthOf(1);
    });

    it('is locked again at a tap after the system has let go', async () => {
      const lock = new ScreenLock();
      await safari.lift('tap', () => lock.want(true));
      safari.heldLocks()[0].released = true;
      await safari.lift('tap', () => lock.askInTap());
      expect(safari.heldLocks()).to.have.lengthOf(1);
    });
  });

  describe('the motion sensors', () => {
    const LEVEL = orientationOf({ pitch: -5 }, 90);

    async function starting(by: 'tap' | 'swipe', way: 'start' | 'startForViewer' = 'start') {
      const sensors = new MotionSensors();
      let outcome = 'waiting';
      await safari.lift(by, () => {
        sensors[way]().then(
          () => (outcome = 'started'),
          ({ reason }) => (outcome = reason.key),
        );
      });
      function headAt(angles) {
        const head = { yaw: 0, pitch: 0, tilt: 0 };
        safari.report(angles);
        readHead(sensors.rotation, head);
        return { yaw: head.yaw / DEGREE, pitch: head.pitch / DEGREE, tilt: head.tilt / DEGREE };
      }
      return { headAt, outcome: async () => (await settle(), outcome) };
    }

    it('take a swipe for no refusal, and ask at the next tap', async () => {
      const { outcome } = await starting('swipe');
      await safari.lift('swipe');
      mock.timers.tick(5000);
      expect(await outcome()).to.equal('waiting');
      await safari.lift('tap');
      safari.report(LEVEL);
      expect(await outcome()).to.equal('started');
    });

    it('tell a denial from a missing tap', async () => {
      expect(await (await starting('swipe', 'startForViewer')).outcome()).to.equal('vr.tapAgain');
      safari.answer = 'denied';
      expect(await (await starting('tap')).outcome()).to.equal('sensors.denied');
    });

    it('read a level iPad as level, though its screen counts from landscape', async () => {
      safari.globals.screen.orientation.angle = 0;
      expect((await starting('tap')).headAt(LEVEL).tilt).to.be.closeTo(0, 0.01);
    });

    it('steer with no gyroscope, but refuse VR with the cause', async () => {
      const [tilt, vr] = [await starting('tap'), await starting('tap', 'startForViewer')];
      safari.report({ ...LEVEL, alpha: null });
      mock.timers.tick(5000);
      expect([await tilt.outcome(), await vr.outcome()]).to.eql(['started', 'sensors.noGyroscope']);
    });

    it('hold the heading through readings that have none', async () => {
      const { headAt } = await starting('tap');
      headAt(orientationOf({ yaw: 40, pitch: -5 }, 90));
      for (const pitch of [-10, -1, 1, 10]) {
        const head = headAt({ ...orientationOf({ pitch, tilt: 8 }, 90), alpha: null });
        expect(head.yaw).to.be.closeTo(40, 0.01);
        expect(head.pitch).to.be.closeTo(pitch, 0.01);
      }
    });
  });
});
