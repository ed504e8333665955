import { expect } from 'chai';
import { hashState } from '../../../../src/model/hash';
import { FakeNetwork, inALobby, inAMatch, type Visitor } from '../../../server/rooms/fake-network';
import { FakeDevice, tinyCar } from '../fake-ports';
import { headlessGame } from '../headless-game';

const LONG = 'bots=2&length=100&seed=1';
const drivers = ({ session }: Visitor) => session().seats.map(({ driver }) => driver);
const onResults =
  (...visitors: Visitor[]) =>
  () =>
    visitors.every(({ screen }) => screen() === 'results');

describe('A room', () => {
  it('is two taps from the title, and its link seats a friend after one', async () => {
    const network = new FakeNetwork();
    const host = await network.visit('');
    await host.press('friends', 'host');
    await network.runUntil(() => host.screen() === 'lobby');
    const { code } = host.party();
    expect(host.text()).to.contain(code);
    expect(host.device.parameters.get('room')).to.equal(code);
    await host.press('invite', 'share');

    const friend = await network.visit(new URL(host.device.sharedLinks[0]).search.toLowerCase());
    friend.device.answer = ' <b>Bo</b> ';
    await friend.press('name', 'join');
    await network.run(500);
    expect([friend.screen(), host.screen()]).to.eql(['lobby', 'invite']);
    expect(host.party().roster.members.map(({ name }) => name)).to.eql([
      host.game.settings.name,
      '<b>Bo</b>',
    ]);
    expect(host.game.settings.name).to.match(/^\w+ \w+$/);
  });

  it('has a free drive for a lobby, where a newcomer moves no one', async () => {
    const { network, host, guest, code } = await inALobby();
    await network.run(1000);
    const { z } = host.state().cars[0];
    const thumb = host.touch('forward');
    await network.run(300);
    thumb.lift();
    await network.run(2500);
    const parked = { ...guest.state().cars[0] };
    expect(parked.z).to.be.above(z + 2);
    await network.visit(`room=${code}&name=Bo`);
    await network.run(300);
    expect(guest.state().cars[0].z).to.be.closeTo(parked.z, 0.01);
    expect(guest.session().seats.map(({ name }) => name)).to.eql(['Mei', 'Bo', 'Bo 2']);
    expect(new Set(guest.session().seats.map(({ paint }) => paint)).size).to.equal(3);
  });

  it("plays the host's match to the same result for all, with a tally, a replay and a rematch", async () => {
    const { network, host, guest } = await inALobby(
      ['Mei', 'Bo'],
      'bots=0&seed=1&mode=duel&length=1&autopilot=1',
    );
    expect(guest.names()).not.to.include.members(['start']);
    await host.press('choose', 'arena-ice');
    await network.run(200);
    expect([guest.device.arenaOnStage, host.screen()]).to.eql(['ice', 'room-match']);
    await host.press('start');
    await network.runUntil(onResults(host, guest));
    expect(hashState(guest.state())).to.equal(hashState(host.state()));
    expect(guest.state().setup).to.include({ mode: 'duel', arena: 'ice' });
    const winner = [host, guest][host.state().winner];
    expect(winner.text())
      .to.contain('You win!')
      .and.contain(`Wins: ${winner.game.settings.name} 1`);
    expect([host.party().desyncs, guest.party().desyncs]).to.eql([0, 0]);

    await guest.press('rematch', 'replay');
    guest.frame(1000);
    expect(guest.game.screen.hud.standings[0].score).to.equal(1);
    await network.run(500);
    expect([host.screen(), host.game.screen.actions[0].label]).to.eql(['results', 'Rematch 1/1']);
    await host.press('rematch');
    await network.run(300);
    expect([host.screen(), guest.screen()]).to.eql(['countdown', 'countdown']);
  });

  it('never jolts a moving car when someone joins the lobby', async () => {
    const { network, host, code } = await inALobby(['Mei']);
    const friend = await network.visit('name=Bo');
    host.line.pingMs = 100;
    await network.run(1500);
    host.touch('forward');
    await network.run(300);
    friend.game.services.friends.enter(code);
    const strides = [];
    let { z } = host.session().picture.cars[0];
    for (let step = 0; step < 8; step++) {
      await network.run(50);
      host.frame(0);
      strides.push(-z + (z = host.session().picture.cars[0].z));
    }
    expect(host.state().cars).to.have.length(2);
    expect(Math.min(...strides)).to.be.above(0.2);
  });

  it('marks its bots, and gives one of their cars to a latecomer', async () => {
    const { network, host, code } = await inAMatch(['Mei', 'Bo'], LONG);
    const marks = () =>
      host.game.screen.hud.standings.toSorted((a, b) => a.car - b.car).map(({ bot }) => !!bot);
    expect(marks()).to.eql([false, false, true, true]);
    const late = await network.visit(`room=${code}&name=Lu`);
    await network.run(500);
    expect([late.screen(), late.game.localCars]).to.eql(['playing', [2]]);
    expect(marks()).to.eql([false, false, false, true]);
    expect(host.session().seats[2].name).to.equal('Lu');
  });

  it('lets more people watch, to the results', async () => {
    const { network, host, code } = await inAMatch(
      ['Mei', 'Bo'],
      'bots=0&length=1&mode=duel&autopilot=1',
    );
    const watchers = [
      await network.visit(`room=${code}&name=Lu`),
      await network.visit(`room=${code}&as=watcher`),
    ];
    await network.run(200);
    for (const { text, names } of watchers) {
      expect(text()).to.contain('You are watching');
      expect(names()).not.to.include('forward');
    }
    await network.runUntil(onResults(host, ...watchers));
    expect(watchers[1].game.screen.title).to.match(/^(Mei|Bo) wins$/);
    await host.press('rematch');
    await network.run(300);
    expect(watchers.map(({ game }) => game.localCars)).to.eql([[2], []]);
  });

  it('shows an imported car to others as a stock one', async () => {
    const { network, host, code } = await inALobby(['Mei']);
    const device = new FakeDevice();
    device.cars.set('comet', tinyCar('comet'));
    const guest = await network.visit(`room=${code}&name=Bo`, {
      device,
      settings: { customCar: 'comet' },
    });
    await network.run(200);
    expect([host, guest].map(({ session }) => session().lineup[1].customCar)).to.eql([
      undefined,
      'comet',
    ]);
  });

  it('passes emotes on, but not a stream of them', async () => {
    const { network, host, guest } = await inALobby();
    await guest.press('emote-corner', 'emote-laugh', 'emote-corner', 'emote-oops');
    await network.run(200);
    expect(host.notices()).to.eql(['Bo: Ha ha!']);
  });
});

describe('A player in a match', () => {
  it('pauses no one by opening a menu or switching apps, and gets the car back from its bot', async () => {
    const { network, host, guest } = await inAMatch(['Mei', 'Bo'], LONG);
    for (const [leave, comeBack] of [
      [() => guest.press('pause'), () => guest.press('continue')],
      [() => (guest.isHidden = true), () => (guest.isHidden = false)],
    ]) {
      const { tick } = host.state();
      await leave();
      await network.run(3000);
      expect([drivers(host)[1], host.state().tick - tick]).to.satisfy(
        ([driver, ticks]) => driver === 'bot' && ticks > 290,
      );
      await comeBack();
      await network.run(400);
      expect(drivers(host)[1]).to.equal('remote');
    }
    expect(guest.party().desyncs).to.equal(0);
  });

  it('stays on the way into the viewer when the match starts, with a bot at the wheel', async () => {
    const { network, host, guest } = await inALobby(['Mei', 'Bo'], LONG);
    await guest.press('vr');
    await host.press('start');
    await network.run(4000);
    expect([guest.screen(), drivers(host)[1]]).to.eql(['vr-ready', 'bot']);
    guest.game.settings.vrLessonSeen || guest.game.services.profile.change({ vrLessonSeen: true });
    guest.game.screen.actions[0].act();
    await network.run(400);
    expect([guest.screen(), drivers(host)[1]]).to.eql(['playing', 'remote']);
  });

  it('is told of a lost link and of a slow one, and plays on when it is back', async () => {
    const { network, host, guest } = await inAMatch(['Mei', 'Bo'], LONG);
    guest.line.cut();
    await network.run(2000);
    expect([guest.text(), drivers(host)[1]]).to.satisfy(
      ([text, driver]) => /Connection lost/.test(text) && driver === 'bot',
    );
    guest.line.pingMs = 300;
    guest.line.mend();
    await network.run(2000);
    expect([guest.text(), drivers(host)[1]]).to.satisfy(
      ([text, driver]) => /slow/.test(text) && driver === 'remote',
    );
  });

  it('keeps the seat over a reload, and for a minute, but no longer', async () => {
    const { network, host, guest, code } = await inAMatch(['Mei', 'Bo'], 'bots=0&length=200');
    let tab = guest;
    for (const [seconds, members] of [
      [58, ['Mei', 'Bo']],
      [61, ['Mei', 'Ann']],
    ]) {
      tab.line.cut();
      tab.isHidden = true;
      await network.run(seconds * 1000);
      tab = await network.visit(`room=${code}&name=Ann`, { token: guest.line.token });
      await network.run(200);
      expect(host.party().roster.members.map(({ name }) => name)).to.eql(members);
    }
  });

  it('cannot restart it, unless the room has become theirs', async () => {
    const { network, host, guest } = await inAMatch(['Mei', 'Bo'], LONG);
    expect(guest.names()).not.to.include('restart');
    await guest.type('KeyR');
    guest.party().ask({ type: 'start' });
    await network.run(300);
    expect(host.screen()).to.equal('playing');
    await host.press('pause', 'leave');
    await network.run(300);
    expect([host.screen(), host.device.parameters.get('room')]).to.eql(['title', undefined]);
    await guest.press('restart');
    await network.run(300);
    expect(guest.screen()).to.equal('countdown');
  });

  it("gets it back where it stood if the host's restart was a slip", async () => {
    const { network, host, guest } = await inAMatch(['Mei', 'Bo'], LONG);
    await network.run(1000);
    await host.press('restart');
    await network.run(1000);
    expect([guest.screen(), guest.names().includes('undo')]).to.eql(['countdown', false]);
    await host.press('undo');
    await network.run(300);
    expect([guest.screen(), guest.state().tick > 400, guest.party().desyncs]).to.eql([
      'playing',
      true,
      0,
    ]);
  });

  it('has the car again at once after the server has stalled', async () => {
    const { network, host } = await inAMatch(['Mei', 'Bo'], 'bots=0&length=100');
    const rooms = [...network.rooms];
    network.rooms.clear();
    await network.run(2000);
    for (const entry of rooms) network.rooms.set(...entry);
    await network.run(200);
    host.touch('left');
    await network.run(250);
    expect(host.state().cars[0].steer).to.be.below(-0.5);
  });

  it('takes the exact state again if its own has gone wrong', async () => {
    const { network, host, guest } = await inAMatch();
    guest.state().cars[2].x += 1;
    await network.runUntil(onResults(host, guest));
    expect(guest.party().desyncs).to.equal(1);
    expect(hashState(guest.state())).to.equal(hashState(host.state()));
  });
});

describe('Someone who cannot get in', () => {
  it('is told why, in words for each case', async () => {
    const { network, host, guest, code } = await inALobby();
    await host.press('pause', 'people', 'lock', 'remove-1', 'delete');
    await network.run(300);
    expect(guest.text()).to.contain('removed you');
    const told = async (query, token?) =>
      (await network.visit(`${query}&name=Lu`, { token })).text();
    expect(await told(`room=${code}`)).to.contain('locked');
    expect(await told(`room=${code}`, guest.line.token)).to.contain('removed you');
    expect(await told('room=XXXXX')).to.contain('No room has that code');
    expect((await network.visit('room=hello')).notices().join()).to.contain('not a room’s code');
  });

  it('leaves no ghost behind by giving up, or by an arena that does not come', async () => {
    const { network, host, code } = await inALobby(['Mei']);
    const slow = await network.visit('name=Bo', {
      ports: { showArena: () => new Promise(() => {}) },
    });
    slow.game.services.friends.enter(code);
    await network.run(300);
    await slow.press('cancel');
    const cut = await network.visit(`room=${code}&name=Lu`, {
      ports: { showArena: () => Promise.reject(new Error('offline')) },
    });
    await network.run(300);
    expect(cut.text()).to.contain('arena did not download');
    expect(host.party().roster.members.map(({ name }) => name)).to.eql(['Mei']);
  });

  it('is told how to host, where there is no server', async () => {
    const { press, text, screen } = await headlessGame();
    await press('friends', 'host');
    while (screen() === 'joining') await new Promise((resolve) => setTimeout(resolve));
    expect(text()).to.contain('npm start');
  });
});
