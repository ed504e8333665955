import { expect } from 'chai';
import { openGame } from './support';

declare global {
  var speaker: { isRunning(): boolean; peak(): number } | undefined;
}

/** Runs in the page, and listens in on whatever is wired to the speaker. */
function tapSpeaker() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (this: AudioNode, ...wiring: [AudioNode]) {
    if (wiring[0] instanceof AudioDestinationNode) {
      const meter = new AnalyserNode(this.context);
      this.connect(meter);
      globalThis.speaker = {
        isRunning() {
          return meter.context.state === 'running';
        },
        peak() {
          const samples = new Float32Array(meter.fftSize);
          meter.getFloatTimeDomainData(samples);
          return Math.max(...samples.map(Math.abs));
        },
      };
    }
    return Reflect.apply(connect, this, wiring);
  } as typeof connect;
}

describe("the game's sound", () => {
  const isPlaying = () => speaker?.isRunning() && speaker.peak() > 0.01;
  const isStopped = () => !speaker!.isRunning();

  it('starts at a tap, and is silent when muted, hidden or paused', async () => {
    const game = await openGame({
      query: 'clock=manual',
      rasterise: false,
      prepare: (blank) => blank.addInitScript(tapSpeaker),
    });
    await game.tap({ x: 2, y: 200 });
    await game.until(isPlaying);
    await game.tap('mute');
    await game.until(() => speaker!.peak() < 1e-5);
    await game.tap('mute');
    await game.until(isPlaying);

    await game.setHidden(true);
    await game.until(isStopped);
    await game.setHidden(false);
    await game.until(isPlaying);

    await game.tap('play');
    await game.skipCountdown();
    await game.tap('pause');
    await game.until(isStopped);
    await game.tap('resume');
    await game.until(isPlaying);
  });

  it('plays on in silence without Web Audio', async () => {
    const game = await openGame({
      query: 'play=1&clock=manual',
      rasterise: false,
      sound: false,
    });
    await game.skipCountdown();
    await game.tap('boost');
    const { tick } = await game.state();
    expect((await game.advance(300)).tick).to.equal(tick + 300);
    await game.frames();
  });
});
