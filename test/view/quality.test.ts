import { expect } from 'chai';
import fc from 'fast-check';
import { QualityGovernor, type Quality } from '../../src/view/quality';

/** A phone: how many seconds a frame takes at a quality. */
type Phone = (quality: Quality) => number;

const DISPLAY = 1 / 60;
const LONGEST_FRAME = 0.2;

/** One whose time goes on pixels, and which has `fps` at full resolution. */
function phoneWith(fps: number): Phone {
  return ({ scale }) => Math.min(LONGEST_FRAME, Math.max(DISPLAY, scale ** 2 / fps));
}

/** The same, but a late frame waits for the display's next beat. */
function onTheBeat(phone: Phone): Phone {
  return (quality) => Math.ceil(phone(quality) / DISPLAY) * DISPLAY;
}

/** Plays for some seconds, and returns the moments at which the quality changed. */
function play(governor: QualityGovernor, phone: Phone, seconds: number) {
  const changes: number[] = [];
  for (let now = 0; now < seconds;) {
    const { quality } = governor;
    const frame = phone(quality);
    now += frame;
    governor.measure(frame);
    if (governor.quality !== quality) changes.push(now);
  }
  return changes;
}

for (const [view, isInVr, lowestScale] of [
  ['flat', false, 0.5],
  ['in VR', true, 0.7],
] as const) {
  describe(`the quality governor, ${view}`, () => {
    const create = (setting = 'auto') => Object.assign(new QualityGovernor(), { isInVr, setting });

    it('keeps the best picture on a quick phone, through a hitch every few seconds', () => {
      const governor = create();
      for (let hitch = 0; hitch < 50; hitch++) {
        expect(play(governor, phoneWith(60), 3)).to.be.empty;
        governor.measure(LONGEST_FRAME);
      }
      expect(governor.quality).to.eql({ scale: 1, detail: 'high' });
    });

    it('gives up no more than it must, within five seconds', () => {
      const governor = create();
      const phone = phoneWith(44);
      play(governor, phone, 5);
      expect(1 / phone(governor.quality)).to.be.above(52);
      expect(governor.quality.scale).to.be.within(0.85, 0.92);
      expect(governor.quality.detail).to.equal('high');
    });

    it('drops the effects last, and stays down on a phone that nothing will save', () => {
      for (const phone of [phoneWith(8), () => LONGEST_FRAME]) {
        const governor = create();
        expect(play(governor, phone, 120)).to.have.lengthOf(4);
        expect(governor.quality).to.eql({ scale: lowestScale, detail: 'low' });
      }
    });

    it('does not flicker: on any phone, at most two tries of a better level after a minute', () => {
      const property = fc.property(fc.integer({ min: 5, max: 70 }), fc.boolean(), (fps, waits) => {
        const phone = waits ? onTheBeat(phoneWith(fps)) : phoneWith(fps);
        const changes = play(create(), phone, 600);
        const gaps = changes.slice(1).map((moment, at) => moment - changes[at]);
        expect(Math.min(...gaps)).to.be.above(1.99);
        expect(changes.filter((moment) => moment > 60).length).to.be.at.most(4);
      });
      fc.assert(property, { seed: 1, numRuns: 40 });
    });

    it('climbs back when the load has passed', () => {
      const governor = create();
      play(governor, phoneWith(10), 20);
      expect(play(governor, phoneWith(60), 45)).to.have.lengthOf(4);
      expect(governor.quality.scale).to.equal(1);
    });

    it('gives the picture back under a battery saver, and adapts again once that is off', () => {
      const governor = create();
      play(governor, () => 1 / 30, 15);
      expect(play(governor, () => 1 / 30, 300)).to.be.empty;
      expect(governor.quality.scale).to.equal(1);
      play(governor, phoneWith(60), 3);
      play(governor, phoneWith(40), 5);
      expect(governor.quality.scale).to.be.below(1);
    });

    it('ends at the best picture at 30 Hz, whatever hitches or slow spell came first', () => {
      for (const [hitches, seconds] of [
        [1, 15],
        [3, 15],
        [20, 70],
      ]) {
        const governor = create();
        play(governor, () => 1 / 30, 1.2);
        for (let hitch = 0; hitch < hitches; hitch++) governor.measure(LONGEST_FRAME);
        play(governor, () => 1 / 30, seconds);
        expect(governor.quality.scale, `after ${hitches}`).to.equal(1);
      }
    });

    it(`${isInVr ? 'steps down' : 'holds'} when a 72 Hz display slips to 60 frames a second`, () => {
      const governor = create();
      let frame = 0;
      expect(play(governor, () => 1 / 72, 10)).to.be.empty;
      play(governor, () => (++frame % 5 === 0 ? 2 : 1) / 72, 4);
      expect(governor.quality.scale < 1).to.equal(isInVr);
    });

    it('obeys a setting at any frame rate', () => {
      const scales = ['high', 'medium', 'low'].map((setting) => {
        const governor = create(setting);
        expect(play(governor, phoneWith(10), 30)).to.be.empty;
        expect(play(governor, phoneWith(60), 60)).to.be.empty;
        return governor.quality.scale;
      });
      expect(scales).to.eql([1, isInVr ? 0.85 : 0.7, lowestScale]);
    });

    it('adapts after a slow spell at a fixed setting, which looked like a battery saver', () => {
      const governor = create('high');
      play(governor, phoneWith(30), 60);
      governor.setting = 'auto';
      play(governor, phoneWith(30), 10);
      expect(governor.quality.scale).to.be.below(0.8);
    });
  });
}

describe('the quality governor, between flat and VR', () => {
  it('keeps a level for each', () => {
    const governor = new QualityGovernor();
    governor.isInVr = true;
    play(governor, phoneWith(20), 15);
    const inVr = governor.quality;
    governor.isInVr = false;
    expect(governor.quality.scale).to.equal(1);
    play(governor, phoneWith(60), 60);
    governor.isInVr = true;
    expect(governor.quality).to.equal(inVr).and.include({ scale: 0.7 });
  });
});
