import { expect } from 'chai';
import type { Box, Picture } from '../support/picture';
import { PRACTICE, wear, type Wearer } from './wearer';

const EYE = 640;
const MOST_SHIFT = 40;
const CLEAR_OF_BANNER_TICKS = 100;

const isCream = ([red, green, blue]: number[]) => red > 215 && green > 205 && blue > 180;
const isNight = ([red, green, blue]: number[]) => red < 80 && green < 60 && blue < 110;
const range = (count: number, from = 0) => Array.from({ length: count }, (_, at) => from + at);

/** How many pixels further left the right eye sees a patch. */
function parallaxOf([left, right]: Picture[], patch: Box) {
  const differences = range(MOST_SHIFT).map((shift) =>
    left.crop(patch).differenceFrom(right.crop({ ...patch, x: patch.x - shift })),
  );
  return differences.indexOf(Math.min(...differences));
}

/** The heights of the lines of light text in a box. */
function lineHeights(eye: Picture, { x, y, width, height }: Box) {
  const rows = range(height, y).map((row) =>
    range(width, x).some((at) => isCream(eye.at(at, row))) ? '#' : ' ',
  );
  return rows
    .join('')
    .trim()
    .split(/ +/)
    .map((line) => line.length);
}

describe('The picture in the viewer, at 640 pixels an eye', () => {
  let player: Wearer;

  before(async () => {
    const query = PRACTICE.replace('play=1&', '');
    player = await wear('webxr', { query, viewport: { width: 2 * EYE, height: EYE } });
    await player.tap('play');
    await player.untilScreen('countdown');
    await player.enterAndDrive();
  });
  after(() => player.close());

  it("writes the lesson's three lines at least 10 pixels high", async () => {
    expect(await player.screen()).to.equal('vr-lesson');
    for (const eye of await player.stereoPicture()) {
      const heights = lineHeights(eye, { x: 205, y: 275, width: 60, height: 78 });
      expect(heights).to.have.lengthOf(3);
      expect(Math.min(...heights)).to.be.at.least(10);
    }
  });

  it('shows the reticle to both eyes', async () => {
    await player.head({ pitch: 55 });
    for (const eye of await player.stereoPicture()) {
      const across = range(25, EYE / 2 - 12).map((x) => eye.at(x, EYE / 2));
      const marks = across.map((pixel) => (isCream(pixel) ? 'o' : isNight(pixel) ? '#' : '.'));
      expect(marks.join('')).to.match(/#\.*o+\.*#/);
    }
  });

  it('shifts near things between the eyes more than far ones', async () => {
    await player.head({});
    await player.click();
    await player.advance(CLEAR_OF_BANNER_TICKS);
    const eyes = await player.stereoPicture();
    const cloud = parallaxOf(eyes, { x: 260, y: 165, width: 150, height: 65 });
    const dashboard = parallaxOf(eyes, { x: 280, y: 515, width: 110, height: 40 });
    expect(cloud).to.be.at.most(1);
    expect(dashboard).to.be.within(20, 28);
  });
});

describe('The picture without WebXR', () => {
  it('has two eyes with a parallax, each bent for its lens', async () => {
    const player = await wear('sensors', { query: PRACTICE });
    await player.enterAndDrive();
    await player.advance(CLEAR_OF_BANNER_TICKS);
    const [left, right] = await player.stereoPicture();
    const middle = (eye: Picture) => eye.at(eye.width / 2, eye.height / 3);
    for (const eye of [left, right]) {
      expect(Math.max(...middle(eye)), 'sky in the middle').to.be.above(120);
      expect(Math.max(...eye.at(2, 2)), 'nothing in a corner').to.be.below(80);
    }
    // The lenses are nearer together than the halves of the screen, which shifts all things alike.
    const lensShift = Math.round(left.width - 0.064 / 0.00016);
    const aligned = [left.crop({ x: lensShift, y: 0, width: 390, height: 412 }), right];
    const cloud = parallaxOf(aligned, { x: 175, y: 95, width: 85, height: 40 });
    const dashboard = parallaxOf(aligned, { x: 170, y: 328, width: 80, height: 32 });
    expect(cloud).to.be.at.most(2);
    // Eyes 64 mm apart, 0.9 m from it, with a focal length of about 230 pixels.
    expect(dashboard).to.be.within(13, 21);
  });
});
