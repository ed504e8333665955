import { expect } from 'chai';
import { eyeScale } from '../../../src/view/vr/eye-scale';

/** Chrome's Cardboard calls this share of the screen's pixels a scale of 1. */
const CARDBOARD = 0.7;
const SHARES = [1, 0.92, 0.85, 0.78, 0.7];

function eyeWidths(screenPixels: number) {
  const full = (screenPixels / 2) * CARDBOARD;
  return [
    ...new Set(SHARES.map((share) => Math.round(full * eyeScale(share, full, 1 / CARDBOARD)))),
  ];
}

describe('The width of an eye', () => {
  it('is at least 640 pixels, if the screen has them', () => {
    expect(eyeWidths(1600)).to.eql([640]);
    expect(eyeWidths(1136)).to.eql([568]);
  });

  it('takes at most three sizes', () => {
    expect(eyeWidths(2400)).to.eql([840, 714, 640]);
  });
});
