import { expect } from 'chai';
import {
  capturePicture,
  createPicture,
  type Picture,
} from '../../../../src/control/session/picture';
import { pictureAt } from '../../../../src/control/formats/replay/picture-at';
import { MAX_EVENTS } from '../../../../src/control/formats/replay/replay';
import { decodeReplay, encodeReplay } from '../../../../src/control/formats/replay/replay-file';
import { NOBODY } from '../../../../src/model/events';
import { expectLike, shownAt } from './likeness';
import { startRecording } from './recorded-match';

describe('a recording', () => {
  for (const choices of [
    { mode: 'brawl', arena: 'pinball', length: 20 },
    { mode: 'survival', arena: 'sweeper', length: 2 },
  ] as const) {
    it(`shows a ${choices.mode} on ${choices.arena} as it was played, with its events`, () => {
      const match = startRecording(4, choices);
      const seen: Picture[] = [];
      const replay = match.playOut((state) => {
        if (state.tick % 22 !== 1) return;
        const picture = createPicture();
        capturePicture(state, picture);
        seen.push({ ...picture, seconds: (state.tick - 1) / 100 });
      });
      const shown = createPicture();
      for (const picture of seen) {
        pictureAt(replay, picture.seconds, shown);
        expectLike(shown, picture);
      }
      expect(replay.events.map(({ event }) => event)).to.deep.equal(match.events);
      expect(replay.winner).to.equal(match.state.winner);
      replay.figures.forEach((figures, id) => expect(match.state.cars[id]).to.include(figures));
    });
  }

  /** Two samples, with a change made between them, seen a quarter of the way. */
  function quarterWay(before: object, after: object, matchAfter = {}) {
    const match = startRecording(2);
    Object.assign(match.state.cars[0], before);
    match.hold(2);
    Object.assign(match.state.cars[0], after);
    Object.assign(match.state, matchAfter);
    match.hold(1);
    return shownAt(match.finish(), 0.005).cars[0];
  }

  it('glides between samples, and turns the short way round', () => {
    expectLike(quarterWay({ x: 1, heading: 3.1 }, { x: 1.4, heading: -3.1 }), {
      x: 1.1,
      heading: 3.121,
    });
  });

  it('keeps a car moving as it goes over the edge', () => {
    const car = quarterWay(
      { x: 15.8, phaseTicks: 900 },
      { x: 16.2, phase: 'falling', phaseTicks: 0 },
    );
    expectLike(car, { x: 15.9, phase: 'driving', phaseSeconds: 9 });
  });

  it('never slides a car to where it returns or starts a new round', () => {
    expectLike(quarterWay({ x: 3, y: -36 }, { x: 4, y: 16 }), { x: 3, y: -36 });
    expectLike(quarterWay({ x: 3 }, { x: 4 }, { round: 2 }), { x: 3 });
  });

  it('shows its nearer end for a time outside it', () => {
    const match = startRecording(2);
    match.hold(101);
    const times = [-5, NaN, Infinity].map((seconds) => shownAt(match.finish(), seconds).seconds);
    expect(times).to.deep.equal([0, 0, 1]);
  });

  it('of endless practice keeps the last ten minutes, in a file too', () => {
    const match = startRecording(1);
    for (let minute = 0; minute < 11; minute++) {
      match.state.cars[0].x = minute;
      match.hold(6000, { type: 'boost', car: 0 });
    }
    for (const replay of [match.finish(), decodeReplay(encodeReplay(match.finish()))]) {
      expect(replay.durationSeconds).to.be.closeTo(600, 0.03);
      expectLike(
        [1, 599].map((seconds) => shownAt(replay, seconds).cars[0]),
        [{ x: 1 }, { x: 10 }],
      );
      expect(replay.events.at(-1).seconds).to.be.closeTo(540, 0.03);
    }
  });

  it('holds a bounded number of events, the latest', () => {
    const match = startRecording(1);
    for (let event = 0; event < MAX_EVENTS; event++) match.hold(1, { type: 'boost', car: 0 });
    match.hold(1, { type: 'land', car: 0 });
    const { events } = match.finish();
    expect(events.length).to.be.at.most(MAX_EVENTS);
    expect(events.at(-1).event.type).to.equal('land');
  });
});

describe('the deciding knock-out', () => {
  function deciding(mode: 'duel' | 'brawl', endsOnLastFall: boolean) {
    const match = startRecording(3, { mode });
    const finish = { type: 'finish', winner: 0 } as const;
    match.hold(100, { type: 'fall', car: 1, by: 0 });
    match.hold(100, { type: 'fall', car: 2, by: NOBODY }, ...(endsOnLastFall ? [finish] : []));
    if (!endsOnLastFall) match.hold(50, finish);
    match.hold(50, { type: 'fall', car: 1, by: 0 });
    match.state.winner = 0;
    return match.finish().deciding;
  }

  it('is the fall that ended the match, not one after it', () => {
    expect(deciding('duel', true)).to.deep.equal({ seconds: 1, car: 2, by: NOBODY });
    expect(deciding('brawl', true)).to.deep.equal({ seconds: 1, car: 2, by: NOBODY });
  });

  it("is the winner's last one in a brawl that the clock ended", () => {
    expect(deciding('brawl', false)).to.deep.equal({ seconds: 0, car: 1, by: 0 });
  });
});
