import { expect } from 'chai';
import fc from 'fast-check';
import { DEGREE } from '../../../src/model/arithmetic';
import { readHead, rotationOfPhone } from '../../../src/control/input/head';
import { orientationOf } from './phone-pose';

const degrees = (most: number) => fc.integer({ min: -most, max: most });

function headOf(pose, screenAngle: number) {
  const rotation = { x: 0, y: 0, z: 0, w: 1 };
  const head = { yaw: 0, pitch: 0, tilt: 0 };
  rotationOfPhone({ ...orientationOf(pose, screenAngle), screenAngle }, rotation);
  readHead(rotation, head);
  return { yaw: head.yaw / DEGREE, pitch: head.pitch / DEGREE, tilt: head.tilt / DEGREE };
}

describe("A head, read from the phone's sensors", () => {
  it('has the same yaw, pitch and tilt whichever way up the phone is', () => {
    const poses = fc.record({ yaw: degrees(170), pitch: degrees(20), tilt: degrees(30) });
    fc.assert(
      fc.property(poses, fc.constantFrom(0, 90, 180, 270), (pose, screenAngle) => {
        // Exactly upright, the sensors' angles are ambiguous; no hand is that steady.
        const head = headOf({ ...pose, pitch: pose.pitch + 0.01 }, screenAngle);
        expect(head.yaw).to.be.closeTo(pose.yaw, 0.1);
        expect(head.pitch).to.be.closeTo(pose.pitch, 0.1);
        expect(head.tilt).to.be.closeTo(pose.tilt, 2.1);
      }),
      { seed: 1 },
    );
  });
});
