import { expect } from 'chai';
import { hashState } from '../../../../src/model/hash';
import { FakeNetwork } from '../../../server/rooms/fake-network';
import { refuse } from '../fake-ports';
import { settle } from '../headless-game';
import { headlessPad } from './headless-pad';

/** A big screen in its lobby, with a pad for each name. */
async function roundAScreen(names = ['Mei', 'Bo'], query = 'mode=brawl&bots=0&length=100') {
  const network = new FakeNetwork();
  const screen = await network.visit(`${query}&seed=1&room=new&as=screen`);
  const { search } = new URL(screen.party().invitation.url);
  const pads = [];
  for (const name of names) pads.push(await network.pad(`${search}&as=pad&name=${name}`));
  await network.run(300);
  const start = async () => {
    await screen.press('start');
    await network.runUntil(() => screen.screen() === 'playing');
  };
  return { network, screen, pads, search, code: screen.party().code, start };
}

const drivers = ({ session }) => session().seats.map(({ driver }) => driver);

describe('A big screen', () => {
  it('is two taps from the title, has no car, and keeps to its part over a reload', async () => {
    const network = new FakeNetwork();
    const screen = await network.visit('');
    await screen.press('friends', 'big-screen');
    await network.runUntil(() => screen.screen() === 'lobby');
    const { code, invitation, address, isHost } = screen.party();
    expect([isHost, screen.game.localCars, screen.names().includes('boost')]).to.eql([
      true,
      [],
      false,
    ]);
    expect([invitation.url, address]).to.eql([
      `${address}&at=0`,
      `https://example.test/bumpers/?room=${code}`,
    ]);
    expect(screen.device.parameters.get('as')).to.equal('screen');
    await screen.press('pause', 'leave');
    expect(screen.device.parameters.get('as')).to.be.undefined;
  });

  it('mixes pads, its own keys and a distant friend in one match, each in their own car', async () => {
    const { network, screen, pads, code, start } = await roundAScreen(['Mei']);
    const friend = await network.visit(`room=${code}&name=Lu`);
    await screen.type('Space', 'Enter');
    await network.run(700);
    await start();
    const { seats } = screen.session();
    expect(seats.map(({ name }) => name)).to.eql(['Mei', 'Lu', 'Otter', 'Panda']);
    expect(seats.map(({ sharesScreen }) => sharesScreen)).to.eql([true, false, true, true]);
    expect([screen.game.localCars, drivers(friend)]).to.eql([
      [2, 3],
      ['remote', 'local', 'remote', 'remote'],
    ]);

    const moving = () =>
      friend.state().cars.map(({ throttle, steer }) => throttle !== 0 || Math.abs(steer) > 0.1);
    for (const [car, hold] of [
      [0, () => pads[0].touch('stick', 0, 50).lift],
      [2, () => (screen.keyDown('KeyW'), () => screen.keyUp('KeyW'))],
      [3, () => (screen.keyDown('ArrowUp'), () => screen.keyUp('ArrowUp'))],
    ] as const) {
      const letGo = hold();
      await network.run(250);
      expect(moving(), `car ${car}`).to.eql([0, 1, 2, 3].map((each) => each === car));
      letGo();
      await network.run(900);
    }
    expect([screen.party().desyncs, friend.party().desyncs]).to.eql([0, 0]);
  });

  it('leaves the car of a dropped gamepad to a bot, and takes its people along when it goes', async () => {
    const { network, screen, code, start } = await roundAScreen([]);
    const friend = await network.visit(`room=${code}&name=Lu`);
    const { couch } = screen.game.services;
    couch.plug(0, 'a make');
    couch.join(0);
    couch.join('wasd');
    await network.run(700);
    await start();
    couch.unplug(0);
    await network.run(400);
    expect(drivers(friend)).to.eql(['local', 'bot', 'remote']);
    couch.plug(3, 'a make');
    await network.run(400);
    expect(drivers(friend)).to.eql(['local', 'remote', 'remote']);
    screen.game.services.matches.quit();
    await network.run(300);
    expect(friend.party().roster.members.map(({ name }) => name)).to.eql(['Lu']);
  });

  it('is not hung up on for eleven people who all change paint at every frame', async () => {
    const { network, screen } = await roundAScreen(['Mei']);
    const { couch } = screen.game.services;
    for (let index = 0; index < 11; index++) couch.join(index);
    await network.run(2500);
    for (let step = 0; step < 100; step++) {
      for (const person of couch.people) couch.change(person, { paint: step % 12 });
      await network.run(20);
    }
    screen.isHidden = true;
    await network.run(240);
    screen.isHidden = false;
    await network.run(200);
    expect([screen.screen(), screen.game.localCars.length]).to.eql(['lobby', 11]);
  });

  it("shows a pad's touch within 50 ms when the link takes no time", async () => {
    const { network, screen, pads, start } = await roundAScreen();
    screen.line.pingMs = pads[0].line.pingMs = 0;
    await start();
    await pads[0].press('menu', 'use-buttons', 'done');
    await network.run(1000);
    const touchedAt = network.now;
    pads[0].touch('left');
    await network.runUntil(() => screen.session().picture.cars[0].steer < 0);
    expect(network.now - touchedAt).to.be.at.most(50);
  });
});

describe('A pad', () => {
  it('first asks whoever scans the code, and joins only if they choose it', async () => {
    const { network, screen, search } = await roundAScreen([]);
    let gamesOpened = 0;
    const player = await network.pad(search, { ports: { openGame: () => gamesOpened++ } });
    await player.press('as-player');
    expect([gamesOpened, [...player.device.parameters]]).to.eql([
      1,
      [
        ['at', undefined],
        ['as', undefined],
      ],
    ]);
    const phone = await network.pad(`${search}&lang=zh`);
    expect([phone.screen(), screen.party().roster.members.length]).to.eql(['choose', 1]);
    await phone.press('as-pad');
    await network.run(300);
    expect(phone.face().dashboard.name).to.match(/^\p{Script=Han}+$/u);
    expect(phone.device.parameters.get('as')).to.equal('pad');
  });

  it("drives the way that its stick points on the big screen, wherever that one's camera stands", async () => {
    for (const [azimuth, axis, sign] of [
      [0, 'vx', 1],
      [Math.PI / 2, 'vz', -1],
    ] as const) {
      const { network, screen, pads, start } = await roundAScreen();
      Object.assign(screen.viewpoint, { azimuth, distance: 200 });
      await start();
      pads[0].touch('stick', 50, 0);
      await network.run(1100);
      const car = screen.state().cars[0];
      expect((sign * car[axis]) / Math.hypot(car.vx, car.vz)).to.be.above(0.9);
    }
  });

  it('boosts on the briefest tap, shows the charge, and buzzes for its own hits alone', async () => {
    const { network, screen, pads, code, start } = await roundAScreen(
      ['Mei', 'Bo'],
      'mode=duel&bots=0',
    );
    await start();
    const watcher = await network.pad(`room=${code}&as=pad`);
    await pads[0].press('menu', 'use-buttons', 'done');
    pads[0].touch('forward');
    pads[0].touch('boost').lift();
    await network.run(300);
    expect(screen.state().cars.map(({ boosts }) => boosts)).to.eql([1, 0]);
    expect(pads.map(({ face }) => face().dashboard.charge < 1)).to.eql([true, false]);
    await network.runUntil(() => pads[1].buzzes.length > 0, 5000);
    expect([watcher.buzzes, watcher.face().dashboard.message]).to.eql([
      [],
      'You drive in the next match.',
    ]);
  });

  it('tells of the countdown and the result, and starts a rematch once all have asked', async () => {
    const { network, screen, pads } = await roundAScreen(
      ['Mei', 'Bo'],
      'mode=duel&bots=0&length=1',
    );
    const [mei, bo] = pads;
    const banners = new Set();
    await bo.press('menu', 'use-buttons', 'done');
    await screen.press('start');
    await network.run(200);
    bo.touch('back');
    await network.runUntil(
      () => (banners.add(bo.face().dashboard.banner), screen.screen() === 'results'),
    );
    expect([...banners]).to.include.members(['3', '2', '1', 'GO!', 'You came #2 of 2']);
    expect(mei.face().dashboard).to.include({ banner: 'You win!', score: 1, isLive: false });
    expect(screen.text()).to.contain('Mei wins').and.not.contain('You');
    await mei.press('rematch');
    await network.run(300);
    expect([screen.game.screen.actions[0].label, mei.buttons()[0].label]).to.eql([
      'Rematch 1/2',
      'Waiting',
    ]);
    await bo.press('rematch');
    await network.run(300);
    expect(screen.screen()).to.equal('countdown');
  });

  it("picks a name, a car and a paint that is no one else's", async () => {
    const { network, screen, pads } = await roundAScreen();
    await pads[1].press('outfit', 'car-dart', 'paint-4');
    pads[1].face().sheet.field.submit(' <b>Mei</b> ');
    await network.run(300);
    expect(screen.session().seats[1]).to.include({ name: '<b>Mei</b>', body: 'dart', paint: 4 });
    expect(screen.state().cars.map(({ body }) => body)).to.eql(['classic', 'dart']);
    expect(
      pads[1]
        .buttons()
        .filter(({ disabled }) => disabled)
        .map(({ name }) => name),
    ).to.eql(['paint-0']);
    pads[1].pad.dress({ name: 'Mei', paint: 0 });
    await network.run(300);
    expect(screen.session().seats[1]).to.include({ name: 'Mei 2', paint: 4 });
  });

  it('leaves its car to a bot while it is cut off, hidden or silent, and gets it back', async () => {
    const { network, screen, pads, start } = await roundAScreen();
    const [{ line, pad, face }] = pads;
    await start();
    for (const [leave, comeBack, words] of [
      [
        () => (line.cut(), (pads[0].isHidden = true)),
        () => (line.mend(), (pads[0].isHidden = false)),
        'Connection lost. Trying again…',
      ],
      [() => (pad.isHidden = true), () => (pad.isHidden = false)],
      [() => (pads[0].isHidden = true), () => (pads[0].isHidden = false)],
    ]) {
      leave();
      await network.run(1300);
      expect(drivers(screen)[0]).to.equal('bot');
      if (words) expect(face().dashboard.message).to.equal(words);
      comeBack();
      await network.run(400);
      expect(drivers(screen)[0]).to.equal('remote');
    }
  });

  it('keeps its car over a reload, and when it turns to its own screen', async () => {
    const { network, screen, pads, search, code, start } = await roundAScreen(
      ['Mei', 'Bo'],
      'mode=duel&bots=0&length=1',
    );
    const { token } = pads[1].line;
    await start();
    expect((await network.pad(`${search}&as=pad`, { token })).car()).to.equal(1);
    await network.run(100);
    expect(pads[1].face().sheet.note).to.contain('another tab');
    const player = await network.visit(`room=${code}&name=Bo`, { token });
    await network.run(300);
    expect([player.game.localCars, screen.session().seats[1].sharesScreen]).to.eql([[1], false]);
    player.touch('back');
    await network.runUntil(() => [screen, player].every((one) => one.screen() === 'results'));
    expect(hashState(player.state())).to.equal(hashState(screen.state()));
  });

  it('belongs to the screen whose code it scanned, and says so when none is left', async () => {
    const { network, screen, pads, code } = await roundAScreen(['Mei']);
    const other = await network.visit(`room=${code}&as=screen`);
    await network.pad(`${new URL(other.party().invitation.url).search}&as=pad&name=Lu`);
    await network.run(300);
    const here = ({ session }) => session().seats.map(({ sharesScreen }) => sharesScreen);
    expect([screen, other].map(here)).to.eql([
      [true, false],
      [false, true],
    ]);
    for (const one of [screen, other]) await one.press('pause', 'leave');
    await network.run(300);
    expect(pads[0].face().dashboard.message).to.equal('This room has no big screen.');
    expect(pads[0].buttons()[0].name).to.equal('as-player');
  });

  it('is told why it cannot get in, and can type a code', async () => {
    const { network, screen, code } = await roundAScreen([]);
    const phone = await network.pad('as=pad');
    const type = async (text) => {
      phone.face().sheet.field.submit(text);
      await phone.press('join');
      await network.run(200);
      return phone.face().sheet.note;
    };
    expect(await type('hello')).to.contain('“hello” is not a room’s code');
    expect(await type('xxxxx')).to.contain('No room has that code');
    screen.party().ask({ type: 'lock', isLocked: true });
    await network.run(100);
    await phone.press('by-code');
    expect(await type(code.toLowerCase())).to.contain('locked');
    screen.party().ask({ type: 'lock', isLocked: false });
    await network.run(100);
    await phone.press('retry');
    await network.run(200);
    expect(phone.screen()).to.equal('pad');
  });

  it('updates itself if the room is of another release', async () => {
    let restarts = 0;
    headlessPad('room=CDFGH&as=pad', {
      join: async () => refuse('room.end.oldRelease'),
      fetchNewRelease: async () => () => restarts++,
    });
    await settle();
    expect(restarts).to.equal(1);
  });
});
