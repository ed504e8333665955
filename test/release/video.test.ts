import { expect } from 'chai';
import { bundlePage, openPage } from '../browser/support';

async function open() {
  return (await openPage({ folder: await bundlePage('test/browser/pages/saves.ts') })).page;
}

describe('a video clip', () => {
  /** Records a WebGL canvas that turns from red to blue, then plays the file back. */
  async function recordAndPlay(sound: 'no' | 'running' | 'suspended') {
    const canvas = Object.assign(document.querySelector('canvas'), { width: 321, height: 181 });
    const gl = canvas.getContext('webgl');
    const audio = new AudioContext();
    const tone = audio.createOscillator();
    const { stream } = tone.connect(audio.createMediaStreamDestination());
    tone.start();
    if (sound === 'suspended') await audio.suspend();
    const clip = recordCanvas(canvas, 'knock-out', sound === 'no' ? undefined : stream);
    // An encoder that has fallen behind drops its last frames, so the blue lasts.
    for (let frame = 0; frame < 240; frame++) {
      // The game changes its resolution as it runs.
      if (frame === 20) canvas.width = 240;
      gl.clearColor(frame < 30 ? 1 : 0, 0, frame < 30 ? 0 : 1, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      clip.addFrame();
      await new Promise(requestAnimationFrame);
    }
    const file = await clip.finish();

    const video = Object.assign(document.createElement('video'), {
      src: URL.createObjectURL(file),
      muted: true,
    });
    await video.play();
    await new Promise((resolve, reject) => {
      video.addEventListener('ended', resolve);
      video.addEventListener('error', () => reject(new Error(video.error.message)));
    });
    const still = new OffscreenCanvas(1, 1).getContext('2d');
    still.drawImage(video, 0, 0, 1, 1);
    const [red, , blue] = still.getImageData(0, 0, 1, 1).data;
    const heard = video.webkitAudioDecodedByteCount > 0;
    return { name: file.name, endsBlue: blue > 200 && red < 50, heard, soundRuns: stream.active };
  }

  for (const sound of ['no', 'running', 'suspended']) {
    it(`plays back what was drawn, with ${sound} sound`, async () => {
      const page = await open();
      const { name, ...result } = await page.evaluate(recordAndPlay, sound);
      expect(name).to.match(/^knock-out\.(mp4|webm)$/);
      expect(result).to.include({ endsBlue: true, soundRuns: true });
      if (sound !== 'suspended') expect(result.heard).to.equal(sound === 'running');
    });
  }

  it('waits while the page is hidden, and keeps its full size and shape if the phone is turned', async () => {
    const page = await open();
    const film = await page.evaluate(async () => {
      const canvas = Object.assign(document.querySelector('canvas'), { width: 200, height: 100 });
      canvas.style.cssText = 'width: 800px; height: 400px';
      const brush = canvas.getContext('2d');
      const clip = recordCanvas(canvas, 'knock-out');
      const states = [];
      const { pause, resume } = MediaRecorder.prototype;
      MediaRecorder.prototype.pause = function () {
        pause.call(this);
        states.push(this.state);
      };
      MediaRecorder.prototype.resume = function () {
        resume.call(this);
        states.push(this.state);
      };
      for (let frame = 0; frame < 60; frame++) {
        if (frame === 10 || frame === 20) {
          Object.defineProperty(document, 'hidden', { value: frame === 10, configurable: true });
          document.dispatchEvent(new Event('visibilitychange'));
        }
        if (frame === 30) Object.assign(canvas, { width: 100, height: 200 });
        brush.fillStyle = 'black';
        brush.fillRect(0, 0, 200, 200);
        brush.fillStyle = 'white';
        brush.fillRect(canvas.width / 2 - 10, canvas.height / 2 - 10, 20, 20);
        clip.addFrame();
        await new Promise(requestAnimationFrame);
      }
      const src = URL.createObjectURL(await clip.finish());
      const video = Object.assign(document.createElement('video'), { src, muted: true });
      await video.play();
      await new Promise((resolve) => video.addEventListener('ended', resolve));
      const still = new OffscreenCanvas(128, 64).getContext('2d');
      still.drawImage(video, 0, 0, 128, 64);
      const square = [
        [0, 32, 128, 1],
        [64, 0, 1, 64],
      ].map(
        (line) =>
          still.getImageData(...line).data.filter((value, at) => at % 4 === 0 && value > 128)
            .length,
      );
      return { states, size: [video.videoWidth, video.videoHeight], square };
    });
    expect(film).to.deep.include({ states: ['paused', 'recording'], size: [1280, 640] });
    expect(film.square[0]).to.be.above(10).and.closeTo(film.square[1], 2);
  });

  it('is WebM where there is no MP4', async () => {
    const page = await open();
    await page.evaluate(`void (MediaRecorder.isTypeSupported = (type) => type.includes('webm'))`);
    expect(await page.evaluate(recordAndPlay, 'running')).to.include({
      name: 'knock-out.webm',
      endsBlue: true,
    });
  });

  it('says why when nothing was drawn, or the browser cannot record', async () => {
    const page = await open();
    const attempt = `outcomeOf(() => recordCanvas(document.querySelector('canvas'), 'x').finish())`;
    expect(await page.evaluate(attempt)).to.equal('video.failed');
    await page.evaluate('delete window.MediaRecorder');
    expect(await page.evaluate(attempt)).to.equal('video.unsupported');
  });
});
