import { Channel } from './channel';
import type { ClipBank } from './clip-bank';
import type { Ears, Point } from './ears';
import type { Effect } from './synth/recipes';

/** One playing of an effect. */
export interface OneShot {
  effect: Effect;
  gain: number;
  /** Above 1 it is higher and shorter. */
  rate?: number;
  /** Where it happens; without this it is heard the same from everywhere. */
  at?: Point;
}

interface Voice {
  channel: Channel;
  shot?: OneShot;
  source?: AudioBufferSourceNode;
  /** Its gain as heard at the start. */
  loudness: number;
  startTime: number;
  endTime: number;
}

const VOICE_COUNT = 12;
/** Copies of a clip that start this close together blur into one loud, hollow sound. */
const BLUR_SECONDS = 0.05;
/** So such a copy plays only if it is this many times as loud. */
const STANDS_OUT = 1.4;

/** A fixed number of voices for effects. When all are busy, the faintest gives way. */
export class Voices {
  private readonly context: BaseAudioContext;
  private readonly voices: Voice[];

  constructor(
    output: AudioNode,
    private readonly bank: ClipBank,
    private readonly ears: Ears,
  ) {
    this.context = output.context;
    this.voices = Array.from({ length: VOICE_COUNT }, () => ({
      channel: new Channel(output, ears),
      loudness: 0,
      startTime: 0,
      endTime: 0,
    }));
  }

  play(shot: OneShot): void {
    const buffer = this.bank[shot.effect];
    const time = this.context.currentTime;
    this.ears.locate(shot.at);
    const loudness = shot.gain * this.ears.loudness;
    const voice = this.voiceFor(shot.effect, loudness, time);
    if (!buffer || !voice) return;

    const playbackRate = shot.rate ?? 1;
    voice.source?.stop();
    voice.source = new AudioBufferSourceNode(this.context, { buffer, playbackRate });
    voice.shot = shot;
    voice.loudness = loudness;
    voice.startTime = time;
    voice.endTime = time + buffer.duration / playbackRate;
    voice.channel.place('jump', shot.at, shot.gain, time);
    voice.source.connect(voice.channel.input);
    voice.source.start();
  }

  /** Keeps what is still sounding in its place as the head turns. */
  update(time: number): void {
    for (let i = 0; i < this.voices.length; i++) {
      const { channel, shot, endTime } = this.voices[i];
      if (shot?.at && time < endTime) channel.place('glide', shot.at, shot.gain, time);
    }
  }

  stopAll(time: number): void {
    for (const voice of this.voices) {
      voice.source?.stop(time);
      voice.endTime = 0;
    }
  }

  private voiceFor(effect: Effect, loudness: number, time: number): Voice | undefined {
    let faintest = this.voices[0];
    for (const voice of this.voices) {
      const isTwin = voice.shot?.effect === effect && time - voice.startTime < BLUR_SECONDS;
      if (isTwin && loudness < voice.loudness * STANDS_OUT) return undefined;
      if (loudnessLeft(voice, time) < loudnessLeft(faintest, time)) faintest = voice;
    }
    return loudness > loudnessLeft(faintest, time) ? faintest : undefined;
  }
}

/** A rough figure, as every effect dies away. */
function loudnessLeft({ loudness, startTime, endTime }: Voice, time: number): number {
  return time < endTime ? (loudness * (endTime - time)) / (endTime - startTime) : 0;
}
