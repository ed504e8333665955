import { expect } from 'chai';
import { hashState } from '../../../src/model/hash';
import { inAMatch } from '../../server/rooms/fake-network';
import { headlessGame } from './headless-game';

describe('A link to football', () => {
  for (const [query, mode, arena, complaints] of [
    ['mode=football', 'football', 'pitch', 0],
    ['arena=pitch', 'football', 'pitch', 0],
    ['mode=football&arena=ice', 'football', 'pitch', 1],
    ['mode=hill&arena=pitch', 'hill', 'canyon', 1],
  ]) {
    it(`with ${query} plays ${mode} on ${arena}`, async () => {
      const { state, notices, device } = await headlessGame({ query: `play=1&${query}` });
      expect(state().setup).to.include({ mode, arena });
      expect(device.arenaOnStage).to.equal(arena);
      expect(notices()).to.have.length(complaints);
    });
  }
});

describe('Football in a room', () => {
  it('parts two friends, and on a rough line shows only the server’s goals, each once', async () => {
    const { network, host, guest } = await inAMatch(
      ['Mei', 'Bo'],
      'mode=football&bots=1&length=20',
    );
    Object.assign(guest.line, { pingMs: 120, jitterMs: 40 });
    const session = guest.session();
    expect(session.lineup.map(({ side }) => side)).to.eql([0, 1, 0, 1]);
    let [read, goals] = [session.events.end, 0];
    guest.touch('forward');
    await network.runUntil(() => {
      for (; read < session.events.end; read++)
        goals += Number(session.events.at(read).event.type === 'goal');
      return session.isOver && host.session().isOver;
    }, 120_000);
    const { cars } = session.state;
    expect(goals)
      .to.equal(cars[0].score + cars[1].score)
      .and.be.above(0);
    expect(guest.party().desyncs).to.equal(0);
    expect(hashState(session.state)).to.equal(hashState(host.session().state));
  });
});
