import { expect } from 'chai';
import { Playback } from '../../../../src/control/formats/replay/playback';
import { startRecording } from './recorded-match';

/** Twenty seconds, with a fall at each of the times given. */
function playbackOf(fallSeconds = [5, 10, 15]) {
  const match = startRecording(2);
  match.hold(1, { type: 'count', number: 3 });
  for (let tick = 1; tick <= 2000; tick++) {
    if (fallSeconds.includes(tick / 100)) match.hold(1, { type: 'fall', car: 1, by: 0 });
    else match.hold(1);
  }
  return new Playback(match.finish());
}

function watch(playback: Playback, seconds: number, framesPerSecond = 60) {
  const heard: string[] = [];
  for (let frame = 0; frame < seconds * framesPerSecond; frame++) {
    playback.advance(1 / framesPerSecond, ({ type }) => heard.push(type));
  }
  return heard;
}

describe('watching a replay', () => {
  it('gives each event once at any frame rate, stops at the end and can start again', () => {
    const playback = playbackOf([5, 10, 20]);
    for (const framesPerSecond of [1, 30, 144]) {
      playback.play();
      expect(watch(playback, 21, framesPerSecond)).to.deep.equal(['count', 'fall', 'fall', 'fall']);
      expect(playback).to.include({ seconds: 20, playing: false });
    }
  });

  it('follows its speed, and stands still in a pause', () => {
    const playback = playbackOf();
    playback.speed = 2;
    watch(playback, 1);
    playback.pause();
    watch(playback, 5);
    expect(playback.seconds).to.be.closeTo(2, 1e-9);
  });

  it('scrubs while paused, marks the cut and skips the events on the way', () => {
    const playback = playbackOf();
    playback.pause();
    playback.seek(12);
    expect([playback.picture.seconds, playback.cuts, playback.playing]).to.deep.equal([
      12,
      1,
      false,
    ]);
    playback.play();
    expect(watch(playback, 1)).to.be.empty;
  });

  it('steps through the knock-outs both ways, landing just before each', () => {
    const playback = playbackOf();
    const visit = (jump: 'nextKnockout' | 'previousKnockout') =>
      [1, 2, 3, 4].map(() => (playback[jump](), playback.seconds));
    expect(visit('nextKnockout')).to.deep.equal([3.5, 8.5, 13.5, 13.5]);
    expect(visit('previousKnockout')).to.deep.equal([8.5, 3.5, 0, 0]);
  });

  it('loops the deciding knock-out in slow motion, until the player takes over', () => {
    const playback = playbackOf();
    playback.highlight();
    expect(playback.knockout.seconds).to.equal(15);
    expect(playback.speed).to.be.below(0.5);
    expect(watch(playback, 2 * playback.highlightSeconds)).to.deep.equal(['fall', 'fall']);
    playback.seek(0);
    expect(watch(playback, 21)).to.have.length(4);
  });

  it('highlights the last moments of a match in which no one fell', () => {
    const playback = playbackOf([]);
    playback.highlight();
    watch(playback, 30);
    expect(playback.seconds).to.be.within(17, 20);
    expect(playback.playing).to.be.true;
  });
});
