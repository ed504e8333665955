/** Mono samples, and the measurements that the sound's tests make of them. */
export class Recording {
  constructor(
    readonly samples: Float32Array,
    readonly rate: number,
  ) {}

  get seconds() {
    return this.samples.length / this.rate;
  }

  between(from: number, to = this.seconds) {
    const [start, end] = [from, to].map((time) => Math.round(time * this.rate));
    return new Recording(this.samples.subarray(start, end), this.rate);
  }

  peak() {
    return this.samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  }

  /** The mean power, in decibels below full scale. */
  level() {
    const energy = this.samples.reduce((sum, sample) => sum + sample * sample, 0);
    return 10 * Math.log10(energy / this.samples.length);
  }

  /** What is left above `hz`, falling by 12 dB an octave below it. */
  above(hz: number) {
    const kept = 1 / (1 + (2 * Math.PI * hz) / this.rate);
    const filter = (samples: Float32Array) => {
      let output = 0;
      return samples.map(
        (sample, at) => (output = kept * (output + sample - (samples[at - 1] ?? sample))),
      );
    };
    return new Recording(filter(filter(this.samples)), this.rate);
  }

  /** The amplitude of one frequency. */
  strengthAt(hz: number) {
    const step = (2 * Math.PI * hz) / this.rate;
    let [real, imaginary] = [0, 0];
    this.samples.forEach((sample, at) => {
      real += sample * Math.cos(at * step);
      imaginary += sample * Math.sin(at * step);
    });
    return Math.hypot(real, imaginary) / this.samples.length;
  }

  /** The strongest frequency in a range, to a hundredth. */
  pitch(lowest: number, highest: number) {
    let best = { hz: lowest, strength: 0 };
    for (let hz = lowest; hz <= highest; hz *= 1.01) {
      const strength = this.strengthAt(hz);
      if (strength > best.strength) best = { hz, strength };
    }
    return best.hz;
  }

  /** The sharpest bend in the wave, which is what a click is. */
  kink() {
    const { samples } = this;
    let most = 0;
    for (let at = 2; at < samples.length; at++) {
      most = Math.max(most, Math.abs(samples[at] - 2 * samples[at - 1] + samples[at - 2]));
    }
    return most;
  }
}

/** A phone's speaker plays little below this. */
export const SPEAKER_HZ = 500;
