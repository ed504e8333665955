import { expect } from 'chai';
import { cos, headingOf, sin, wrapAngle } from '../../src/model/arithmetic';
import { between, forAll } from './scenes';

describe("the model's own trigonometry", () => {
  it("agrees with the engine's sine and cosine to 1e-7", () => {
    forAll({ angle: between(-50, 50) }, ({ angle }) => {
      expect(sin(angle)).to.be.closeTo(Math.sin(angle), 1e-7);
      expect(cos(angle)).to.be.closeTo(Math.cos(angle), 1e-7);
    });
  });

  it('finds the heading of a direction to 0.002 radians', () => {
    forAll({ x: between(-9, 9), z: between(-9, 9) }, ({ x, z }) => {
      expect(wrapAngle(headingOf(x, z) - Math.atan2(x, z))).to.be.closeTo(0, 0.002);
    });
  });
});
