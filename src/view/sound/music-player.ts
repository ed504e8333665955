import type { ClipBank } from './clip-bank';
import { BAR_SECONDS } from './music/metre';
import type { Stem } from './synth/stems';

export type Mood = 'menu' | 'match' | 'climax' | 'finale' | 'frenzy';

/**
 * At match point the organ is cranked faster, which lifts the tune by a whole tone. As the last
 * seconds run out it is cranked twice more.
 */
const CRANKED = 2 ** (2 / 12);
const SEMITONE = 2 ** (1 / 12);
const FULL_BAND = { organ: 1, band: 1.1, beat: 1, gallop: 0.9 };
const MOODS: Record<Mood, Record<Stem | 'rate', number>> = {
  menu: { organ: 0.9, band: 0, beat: 0.3, gallop: 0, rate: 1 },
  match: { organ: 0.85, band: 0.85, beat: 0.85, gallop: 0, rate: 1 },
  climax: { ...FULL_BAND, rate: CRANKED },
  finale: { ...FULL_BAND, rate: CRANKED * SEMITONE },
  frenzy: { ...FULL_BAND, rate: CRANKED * SEMITONE ** 3 },
};
const STEM_PANS: Record<Stem, number> = { organ: -0.12, band: 0.3, beat: 0, gallop: -0.35 };
const STEMS = Object.keys(STEM_PANS) as Stem[];

/** Time for the audio thread to learn of a change, so that every stem makes it together. */
const NOTICE_SECONDS = 0.1;
/** Stems come in on the downbeat, and die away over the bar. */
const FADE_SECONDS = { in: 0.008, out: 0.3 };
const WIDTH = { delaySeconds: 0.017, gain: 0.25 };

interface Track {
  stem: Stem;
  source: AudioBufferSourceNode;
  level: GainNode;
}

/** Adds an echo to one ear and takes it from the other: wide on headphones, nothing in mono. */
function widen(input: AudioNode, output: AudioNode): void {
  const { context } = input;
  const echo = input.connect(new DelayNode(context, { delayTime: WIDTH.delaySeconds }));
  const ears = new ChannelMergerNode(context, { numberOfInputs: 2 });
  echo.connect(new GainNode(context, { gain: WIDTH.gain })).connect(ears, 0, 0);
  echo.connect(new GainNode(context, { gain: -WIDTH.gain })).connect(ears, 0, 1);
  ears.connect(output);
}

/** Loops the stems in step, and changes their mix only on bar lines. */
export class MusicPlayer {
  private tracks: Track[] = [];
  private mood: Mood = 'menu';
  /** The bar line on which the mood began, or is about to. */
  private moodTime = 0;

  constructor(
    private readonly output: AudioNode,
    private readonly bank: ClipBank,
  ) {}

  /** Starts once the stems are ready, and works towards `mood`: call it often. */
  play(mood: Mood): void {
    if (this.tracks.length === 0) this.startIfReady(mood);
    else if (mood !== this.mood) this.changeOnNextBar(mood);
  }

  private startIfReady(mood: Mood): void {
    for (let i = 0; i < STEMS.length; i++) if (!this.bank[STEMS[i]]) return;
    this.mood = mood;
    this.moodTime = this.output.context.currentTime + NOTICE_SECONDS;
    this.tracks = STEMS.map(this.startTrack, this);
  }

  private startTrack(stem: Stem): Track {
    const { context } = this.output;
    const { rate: playbackRate, [stem]: gain } = MOODS[this.mood];
    const buffer = this.bank[stem];
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate, loop: true });
    const level = new GainNode(context, { gain: 0 });
    const panner = new StereoPannerNode(context, { pan: STEM_PANS[stem] });
    source.connect(level).connect(panner).connect(this.output);
    if (stem === 'organ') widen(level, this.output);
    level.gain.setTargetAtTime(gain, this.moodTime, FADE_SECONDS.in);
    source.start(this.moodTime);
    return { stem, source, level };
  }

  private changeOnNextBar(mood: Mood): void {
    const { currentTime } = this.output.context;
    if (currentTime < this.moodTime) return;
    const [from, to] = [MOODS[this.mood], MOODS[mood]];
    const barSeconds = BAR_SECONDS / from.rate;
    const bars = Math.ceil((currentTime + NOTICE_SECONDS - this.moodTime) / barSeconds);
    this.moodTime += bars * barSeconds;
    this.mood = mood;
    for (const { stem, source, level } of this.tracks) {
      const fadeSeconds = to[stem] > from[stem] ? FADE_SECONDS.in : FADE_SECONDS.out;
      level.gain.setTargetAtTime(to[stem], this.moodTime, fadeSeconds);
      source.playbackRate.setValueAtTime(to.rate, this.moodTime);
    }
  }
}
