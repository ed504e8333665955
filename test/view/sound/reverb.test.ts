import { expect } from 'chai';
import { mixLoop } from '../../../src/view/sound/synth/clip';
import { withLoopedReverb } from '../../../src/view/sound/synth/reverb';
import { SAMPLE_RATE } from '../../../src/view/sound/synth/sample-rate';
import { tone } from '../../../src/view/sound/synth/sources';
import { Recording } from './meters';

describe('a loop with reverberation', () => {
  it('carries a note and its echoes across the loop point as across any other moment', () => {
    const note = tone({ seconds: 0.3, hz: 440 });
    const [inside, across] = [0.8, 1.8].map((start) =>
      withLoopedReverb(mixLoop(2, [[note, 1, start]]), 0.5),
    );
    const difference = inside.map(
      (sample, at) => sample - across[(at + SAMPLE_RATE) % across.length],
    );
    expect(new Recording(difference, SAMPLE_RATE).peak()).to.be.below(0.002);
  });
});
