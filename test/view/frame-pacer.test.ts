import { expect } from 'chai';
import { FramePacer } from '../../src/view/frame-pacer';

/** The frames run in a display's third second. Its beats are timed a little unevenly. */
function framesAt(hertz: number, mustDraw = false) {
  const pacer = new FramePacer();
  const frames = Array.from({ length: 3 * hertz }, (_, beat) =>
    pacer.frameAfter(1 / hertz + (beat % 2 ? 0.001 : -0.001), mustDraw),
  );
  return frames.slice(2 * hertz).filter((seconds) => seconds !== undefined);
}

describe('The frame pacer', () => {
  it('draws on every other beat of a quick display, and loses no time', () => {
    for (const [hertz, drawn] of [
      [30, 30],
      [60, 60],
      [90, 90],
      [120, 60],
      [144, 72],
    ]) {
      const frames = framesAt(hertz);
      expect(frames).to.have.lengthOf(drawn);
      expect(frames.reduce((sum, seconds) => sum + seconds)).to.be.closeTo(1, 0.001);
    }
  });

  it('draws on every beat in VR', () => {
    expect(framesAt(120, true)).to.have.lengthOf(120);
  });
});
