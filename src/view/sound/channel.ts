import { Dial } from './dial';
import type { Ears, Point } from './ears';

const GLIDE_SECONDS = 0.04;
const OPEN_HZ = 15000;
/** The head shades a sound from behind, which is how ears tell it from one ahead. */
const BEHIND_OCTAVES = 2.8;
const FLAT_FILTER_Q = -3;

/** A path from one source to the mix, which puts it somewhere around the head. */
export class Channel {
  readonly input: AudioNode;
  private readonly gain: Dial;
  private readonly pan: Dial;
  private readonly cutoff: Dial;

  constructor(
    output: AudioNode,
    private readonly ears: Ears,
  ) {
    const { context } = output;
    const filter = new BiquadFilterNode(context, { Q: FLAT_FILTER_Q, frequency: OPEN_HZ });
    const gain = new GainNode(context, { gain: 0 });
    const panner = new StereoPannerNode(context);
    // Else the filter is redesigned for every sample while its cutoff glides.
    filter.frequency.automationRate = 'k-rate';
    filter.connect(gain).connect(panner).connect(output);
    this.input = filter;
    this.gain = new Dial(gain.gain, GLIDE_SECONDS);
    this.pan = new Dial(panner.pan, GLIDE_SECONDS);
    this.cutoff = new Dial(filter.frequency, GLIDE_SECONDS);
  }

  place(motion: 'jump' | 'glide', point: Point | undefined, gain: number, time: number): void {
    const { ears } = this;
    ears.locate(point);
    this.gain[motion](gain * ears.loudness, time);
    this.pan[motion](ears.pan, time);
    this.cutoff[motion](OPEN_HZ / 2 ** (ears.behind * BEHIND_OCTAVES), time);
  }

  fadeOut(time: number): void {
    this.gain.glide(0, time);
  }
}
