import { expect } from 'chai';
import type { Box, Picture } from '../support/picture';
import { DUEL, wear, type Wearer } from './wearer';

const EYE = 640;
const MOST_SHIFT = 30;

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
    const query = DUEL.replace('play=1&', '');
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
    await player.advance(100);
    const eyes = await player.stereoPicture();
    const skyline = parallaxOf(eyes, { x: 100, y: 220, width: 140, height: 90 });
    const dashboard = parallaxOf(eyes, { x: 270, y: 445, width: 110, height: 40 });
    expect(skyline).to.be.at.most(1);
    expect(dashboard).to.be.within(15, MOST_SHIFT - 2);
  });
});

describe('The picture without WebXR', () => {
  it('has two eyes with a parallax, each bent for its lens', async () => {
    const player = await wear('sensors', { query: DUEL });
    await player.enterAndDrive();
    const [left, right] = await player.stereoPicture();
    const middle = (eye: Picture) => eye.at(eye.width / 2, eye.height / 3);
    for (const eye of [left, right]) {
      expect(Math.max(...middle(eye)), 'sky in the middle').to.be.above(120);
      expect(Math.max(...eye.at(2, 2)), 'nothing in a corner').to.be.below(80);
    }
    // The lenses are nearer together than the halves of the screen, which shifts all things alike.
    const lensShift = Math.round(left.width - 0.064 / 0.00016);
    const aligned = [left.crop({ x: lensShift, y: 0, width: 390, height: 412 }), right];
    const skyline = parallaxOf(aligned, { x: 150, y: 150, width: 100, height: 45 });
    const dashboard = parallaxOf(aligned, { x: 175, y: 295, width: 70, height: 25 });
    expect(skyline).to.be.at.most(2);
    expect(dashboard).to.be.above(skyline + 8);
  });
});
