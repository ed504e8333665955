import { expect } from 'chai';
import { ORGAN_PART } from '../../src/view/sound/music/arrangement';
import { BAR_SECONDS, EIGHTH_SECONDS, EIGHTHS_PER_BAR } from '../../src/view/sound/music/metre';
import { pitchHz, readPhrase } from '../../src/view/sound/music/notation';
import { SCORE } from '../../src/view/sound/music/score';
import { renderClips } from '../../src/view/sound/synth/recipes';
import { SAMPLE_RATE } from '../../src/view/sound/synth/sample-rate';
import { STEMS } from '../../src/view/sound/synth/stems';
import { Recording, SPEAKER_HZ } from '../view/sound/meters';

const LOOPS = [...Object.keys(STEMS), 'motor'];

describe('the synthesiser', () => {
  const clips: Record<string, Recording> = {};
  const effects = () => Object.entries(clips).filter(([name]) => !LOOPS.includes(name));
  before(() => {
    for (const [name, clip] of renderClips()) clips[name] = new Recording(clip, SAMPLE_RATE);
  });

  it('has a score whose every bar is full', () => {
    for (const [, melody] of SCORE.flatMap(({ bars }) => bars)) {
      expect(readPhrase(melody).length, melody).to.equal(EIGHTHS_PER_BAR);
    }
  });

  it('plays over a minute of music, in stems that never drift apart', () => {
    expect(clips.organ.seconds).to.be.above(60);
    for (const stem of Object.keys(STEMS)) {
      expect(clips.organ.samples.length % clips[stem].samples.length, stem).to.equal(0);
    }
  });

  for (const [line, instrument] of [
    ['melody', 'calliope'],
    ['bass', 'tuba'],
  ]) {
    it(`sounds the notes of the ${line} in tune`, () => {
      const notes = ORGAN_PART.filter((note) => note.instrument === instrument).slice(0, 16);
      expect(notes).to.have.length(16);
      for (const { start, pitch } of notes) {
        const heard = clips.organ.between(start * EIGHTH_SECONDS, (start + 1) * EIGHTH_SECONDS);
        const [flat, written, sharp] = [-1, 0, 1].map((off) =>
          heard.strengthAt(pitchHz(pitch + off)),
        );
        expect(written, `at eighth ${start}`).to.be.above(Math.max(flat, sharp));
      }
    });
  }

  it('strikes a drum on every beat', () => {
    for (let beat = 1; beat < 16; beat++) {
      const time = (beat * BAR_SECONDS) / 4;
      const before = clips.beat.between(time - 0.03, time).level();
      expect(clips.beat.between(time, time + 0.03).level()).to.be.above(before + 6);
    }
  });

  for (const name of LOOPS) {
    it(`loops the ${name} with no click`, () => {
      const { samples, seconds } = clips[name];
      const seam = new Recording(
        Float32Array.of(...samples.slice(-2), ...samples.slice(0, 2)),
        SAMPLE_RATE,
      );
      expect(seam.kink()).to.be.below(clips[name].between(seconds - 0.05).kink() * 1.5);
    });
  }

  it('lets every effect die away before it ends', () => {
    for (const [name, clip] of effects()) {
      expect(clip.between(clip.seconds - 0.001).peak(), name).to.be.below(0.01);
    }
  });

  it("keeps enough of every effect, and of the tune, within reach of a phone's speaker", () => {
    for (const [name, clip] of [...effects(), ['organ', clips.organ] as const]) {
      const start = clip.between(0, 2);
      expect(start.level() - start.above(SPEAKER_HZ).level(), name).to.be.below(10);
    }
  });
});
