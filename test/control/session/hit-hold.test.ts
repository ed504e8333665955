import { expect } from 'chai';
import type { LocalSession } from '../../../src/control/session/local-session';
import { idleCommand } from '../../../src/model/command';
import { hashState } from '../../../src/model/hash';
import { openSolo } from '../../../tools/balance/solo';

const PLAN = {
  mode: 'brawl',
  arena: 'canyon',
  bots: 5,
  difficulty: 'normal',
  seed: 1,
  body: 'classic',
  pickups: true,
} as const;
const FRAME_SECONDS = 0.01;
const TICKS = 3000;

/** How long the picture stood still each time that it did, in milliseconds. */
function play(prepare: (session: LocalSession) => void) {
  const session = openSolo(PLAN);
  const holds = new Map<number, number>();
  session.autopilot = true;
  prepare(session);
  while (session.state.tick < TICKS) {
    const { tick } = session.state;
    session.seats.forEach((_, car) => session.receive(car, tick + 1, idleCommand()));
    session.run(FRAME_SECONDS, idleCommand);
    if (session.state.tick === tick) holds.set(tick, (holds.get(tick) ?? 0) + 1000 * FRAME_SECONDS);
  }
  return { holds: [...holds.values()], hash: hashState(session.state) };
}

describe('a hard hit', () => {
  it('holds the picture for 60 ms, now and then, and changes nothing in the match', () => {
    const held = play((session) => (session.holdsOnHits = true));
    const plain = play(() => undefined);
    expect(held.holds.length).to.be.within(2, 30);
    expect(new Set(held.holds)).to.deep.equal(new Set([60]));
    expect(plain).to.deep.equal({ holds: [], hash: held.hash });
  });

  it('holds nothing when someone elsewhere shares the clock, or when it is between bots', () => {
    for (const [car, driver] of [
      [1, 'remote'],
      [0, 'bot'],
    ] as const) {
      const { holds } = play((session) => {
        session.holdsOnHits = true;
        session.handOver(car, driver);
      });
      expect(holds).to.deep.equal([]);
    }
  });
});
