import { expect } from 'chai';
import { hashState } from '../../../src/model/hash';
import { inAMatch } from '../../server/rooms/fake-network';

async function onALine(pingMs: number, jitterMs: number, query: string) {
  const room = await inAMatch(['Mei', 'Bo'], query);
  Object.assign(room.guest.line, { pingMs, jitterMs });
  await room.network.run(2500);
  return room;
}

describe('A predicted session', () => {
  for (const [pingMs, mostMs] of [
    [100, 50],
    [150, 70],
  ]) {
    it(`answers a press within ${mostMs} ms at a ping of ${pingMs}`, async () => {
      const { network, guest } = await onALine(pingMs, 0, 'bots=0&length=100');
      const pressedAt = network.now;
      guest.touch('left');
      await network.runUntil(() => guest.session().picture.cars[1].steer < 0);
      expect(network.now - pressedAt).to.be.at.most(mostMs);
      expect(guest.party().pingMs).to.be.closeTo(pingMs, 20);
    });
  }

  it('never corrects its own car on a steady line, since its commands come in time', async () => {
    const { network, guest } = await onALine(100, 0, 'bots=0&length=100');
    const jumps = [];
    guest.session().corrections.onJump = (car, metres) => car === 1 && jumps.push(metres);
    for (const pedal of ['left', 'forward', 'back', 'right', 'forward', 'back']) {
      const thumb = guest.touch(pedal);
      await network.run(300);
      thumb.lift();
    }
    expect(jumps).to.have.length.above(50);
    expect(Math.max(...jumps)).to.equal(0);
  });

  it("through stalls shows only the server's falls and scores, each once, and ends as it does", async () => {
    const { network, host, guest } = await onALine(
      100,
      20,
      'bots=10&length=20&difficulty=normal&autopilot=1&seed=2',
    );
    const falls = (visitor) => {
      const { events } = visitor.session();
      const heard = [];
      let next = events.end;
      return () => {
        for (; next < events.end; next++)
          if (events.at(next).event.type === 'fall') heard.push(events.at(next));
        return heard;
      };
    };
    const [hostFalls, guestFalls] = [falls(host), falls(guest)];
    const { bytesDown } = guest.line;
    const startMs = network.now;
    await network.runUntil(() => {
      if (network.now % 4000 === 0) guest.line.stalledUntil = network.now + 500;
      const { picture, state } = guest.session();
      for (const { id, score, phase } of state.cars) {
        const shown = picture.cars[id];
        if (shown.score !== score) expect.fail(`score of ${id}`);
        if (shown.phase === 'falling' && phase !== 'falling') expect.fail(`fall of ${id}`);
      }
      hostFalls();
      guestFalls();
      return host.screen() === 'results' && guest.screen() === 'results';
    });
    expect(guestFalls()).to.have.length.above(5).and.eql(hostFalls());
    expect([hashState(guest.state()), guest.party().desyncs]).to.eql([hashState(host.state()), 0]);
    expect((guest.line.bytesDown - bytesDown) / (network.now - startMs), 'KB/s').to.be.below(3);
  });
});
