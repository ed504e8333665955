import { expect } from 'chai';
import { FakeNetwork } from '../../../server/rooms/fake-network';
import { gamepadsOf, TELEVISION } from './living-room';

describe("Gamepads at a room's big screen", () => {
  it('join, pick, drive their own cars as a distant friend sees, and survive a drop', async () => {
    const network = new FakeNetwork();
    const query = 'room=new&as=screen&mode=brawl&bots=0&seed=1&steering=buttons';
    const screen = await network.visit(query, { window: TELEVISION });
    const friend = await network.visit(`room=${screen.party().code}&name=Mei`);
    const { click, hold, unplug, plug } = gamepadsOf(screen);
    const carOf = (who: string) => friend.session().seats.findIndex(({ name }) => name === who);
    const seen = (who: string) => friend.state().cars[carOf(who)];
    await network.run(300);

    await click(0, 'a');
    await click(1, 'a');
    await screen.press('pause', 'players');
    await click(1, 'down');
    await screen.press('done', 'continue');
    await network.run(700);
    await click(0, 'select');
    await network.runUntil(() => friend.screen() === 'playing');
    expect([seen('Otter').body, seen('Panda').body]).to.eql(['classic', 'dart']);
    expect(screen.game.localCars).to.eql([carOf('Otter'), carOf('Panda')]);
    expect(screen.names()).not.to.include('forward');

    hold(1, { right: 1 });
    await network.run(400);
    expect(['Otter', 'Panda', 'Mei'].map((who) => Math.sign(seen(who).steer))).to.eql([0, 1, 0]);

    unplug(1);
    await network.runUntil(() => friend.session().seats[carOf('Panda')].driver === 'bot', 3000);
    expect(screen.text()).to.contain('A bot drives for Panda');
    plug(4);
    hold(4, { left: 1 });
    await network.run(600);
    expect(friend.session().seats[carOf('Panda')].driver).to.equal('remote');
    expect(seen('Panda').steer).to.equal(-1);
    expect(screen.party().desyncs).to.equal(0);
  });

  it('bring no one whose gamepad has gone, and can send off someone whose goes later', async () => {
    const network = new FakeNetwork();
    const screen = await network.visit('', { window: TELEVISION });
    const { click, unplug } = gamepadsOf(screen);
    const names = () =>
      screen.session().seats.flatMap((seat) => (seat.sharesScreen ? seat.name : []));
    await screen.press('friends', 'couch');
    for (const index of [0, 1, 2]) await click(index, 'a');
    unplug(0);
    await screen.press('go-back', 'big-screen');
    await network.run(1200);
    expect(names()).to.eql(['Panda', 'Fox']);
    unplug(1);
    await network.run(300);
    expect(names()).to.eql(['Panda', 'Fox']);
    await screen.press('pause', 'people', 'remove-1', 'delete');
    await network.run(500);
    expect(names()).to.eql(['Fox']);
  });
});
