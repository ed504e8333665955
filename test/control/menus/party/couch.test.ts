import { expect } from 'chai';
import { headlessGame } from '../headless-game';
import { livingRoom } from './living-room';

const RIGHT = { right: 1 };
const BY_BUTTONS = { query: 'steering=buttons' };

describe('The couch', () => {
  it('seats any gamepad on any button, and each half of the keyboard', async () => {
    const { click, type, people, screen } = await livingRoom();
    await click(3, 'rightTrigger');
    await click(0, 'start');
    await type('Space', 'Enter');
    expect(people().map(({ device }) => device)).to.eql([3, 0, 'wasd', 'arrows']);
    expect(screen()).to.equal('couch');
  });

  for (const language of ['en', 'zh']) {
    it(`gives twelve people their own names and paints, and turns a thirteenth away (${language})`, async () => {
      const { people, type, notices, game } = await livingRoom(12, { query: `lang=${language}` });
      await type('Space');
      expect(new Set(people().map(({ name }) => name)).size).to.equal(12);
      expect(new Set(people().map(({ paint }) => paint)).size).to.equal(12);
      expect(notices()).to.eql([game.services.say('couch.full')]);
    });
  }

  it('lets each pick a car and a free paint with their own device, and leave', async () => {
    const { click, type, people, screen } = await livingRoom();
    const picks = () => people().map(({ body, paint }) => `${body} ${paint}`);
    await click(0, 'a');
    await type('Space', 'Enter');
    await click(0, 'right', 'down');
    await type('KeyA', 'ArrowUp');
    expect(picks()).to.eql(['dart 3', 'classic 0', 'beetle 2']);
    await type('KeyQ');
    await click(0, 'b', 'b');
    expect([picks(), screen()]).to.eql([['beetle 2'], 'couch']);
    await type('Backspace');
    await click(0, 'b');
    expect(screen()).to.equal('friends');
  });

  it('starts on A only once everyone has picked, and on Start at once', async () => {
    const { click, screen } = await livingRoom(1);
    await click(1, 'a');
    await click(0, 'a', 'a');
    expect(screen()).to.equal('couch');
    await click(0, 'start');
    expect(screen()).to.equal('countdown');
  });

  it('is filled up with bots, and can do without them', async () => {
    const { press, start, drivers } = await livingRoom(4);
    await start();
    expect(drivers().join()).to.equal('local,local,local,local,bot,bot');
    await press('pause', 'players', 'choose', 'bots-previous', 'bots-previous', 'bots-previous');
    await start();
    expect(drivers()).to.have.length(4);
  });

  it('starts, rematches and leaves by any device', async () => {
    const { click, press, screen, throwOff, state } = await livingRoom(3);
    await press('choose', 'mode-brawl');
    await click(2, 'a');
    const { seed } = state().setup;
    throwOff(
      (id) => id > 0,
      () => screen() === 'results',
    );
    await click(1, 'a');
    expect([screen(), state().setup.seed === seed]).to.eql(['countdown', false]);
    await click(0, 'start', 'left', 'a');
    expect(screen()).to.equal('title');
  });
});

describe('A shared match', () => {
  it('gives each car to one device, and none to a spare gamepad or a finger', async () => {
    const room = await livingRoom(2, BY_BUTTONS);
    const { hold, type, keyDown, keyUp, driven, names } = room;
    await type('Enter', 'Space');
    await room.start();
    for (const [index, cars] of [[0], [1], []].entries()) {
      hold(index, RIGHT);
      expect(driven()).to.eql(cars);
      hold(index);
    }
    for (const [code, car] of Object.entries({ ArrowLeft: 2, KeyA: 3 })) {
      keyDown(code);
      expect(driven()).to.eql([car]);
      keyUp(code);
    }
    expect(names()).to.have.members(['vr', 'restart', 'pause']);
  });

  it('is steered by pointing, whatever its owner likes alone', async () => {
    const settings = { steering: 'tilt', camera: 'chase', autoAccelerate: true } as const;
    const { start, hold, advance, state, command } = await livingRoom(2, { settings });
    await start();
    expect(command(0).throttle).to.equal(0);
    hold(1, { stickAcross: -1 });
    advance(70);
    expect(state().cars[1].noseX).to.be.below(-0.9);
  });

  for (const [language, you] of Object.entries({ en: /\byou\b/i, zh: /你/ })) {
    it(`is called, judged and replayed by name (${language})`, async () => {
      const room = await livingRoom(2, { query: `lang=${language}` });
      const { game, text, press, screen, throwOff, frame, people } = room;
      const said = new Set<string>();
      await press('choose', 'mode-duel', 'start');
      let shown;
      throwOff(
        (id) => id !== 1,
        () => {
          if (shown !== game.screen) said.add(text());
          shown = game.screen;
          return screen() === 'results';
        },
      );
      expect(game.screen.title).to.contain(people()[1].name);
      await press('replay');
      frame(1000);
      expect(`${[...said]} ${text()}`).not.to.match(you);
      expect(text()).to.contain(people()[1].name);
    });
  }

  for (const people of [1, 2]) {
    it(`of ${people} changes nothing of its owner's settings or progress`, async () => {
      const { game, press, click, start, win, frame, names } = await livingRoom(people);
      const { saves } = game.services;
      const before = JSON.stringify([saves.settings, saves.progress]);
      await press('choose', 'mode-survival', 'arena-ice', 'pointing');
      await start();
      await click(0, 'y');
      win();
      frame(20);
      expect(JSON.stringify([saves.settings, saves.progress])).to.equal(before);
      expect(names()).to.include('players');
    });
  }

  it("keeps everyone's seat through the rounds of a party", async () => {
    const { game, press, click, throwOff, screen, state, skipCountdown, hold, driven } =
      await livingRoom(2, BY_BUTTONS);
    await press('choose', 'mode-party', 'start');
    const { mode } = state().setup;
    throwOff(
      (id) => id > 0,
      () => screen() === 'results',
    );
    await click(1, 'a');
    skipCountdown();
    expect(game.services.matches.coverage.booking.plan.leg.index).to.equal(1);
    expect(state().setup.mode).not.to.equal(mode);
    hold(1, RIGHT);
    expect(driven()).to.eql([1]);
  });

  it('leaves every device to the lone player who comes after', async () => {
    const { start, press, skipCountdown, hold, driven } = await livingRoom(2);
    await start();
    await press('pause', 'menu', 'play');
    skipCountdown();
    hold(1, RIGHT);
    expect(driven()).to.eql([0]);
  });
});

describe('A gamepad that drops out', () => {
  async function underWay() {
    const room = await livingRoom(3, BY_BUTTONS);
    await room.start();
    return room;
  }

  it('pauses the match, says whose it is, and gets its seat back under another index', async () => {
    const { unplug, plug, hold, screen, text, press, driven, advance, state } = await underWay();
    const { tick } = state();
    unplug(1);
    advance(10);
    expect([screen(), state().tick]).to.eql(['paused', tick]);
    expect(text()).to.contain('Gamepad disconnected: Panda');
    plug(5);
    expect(screen()).to.equal('paused');
    expect(text()).not.to.contain('disconnected');
    await press('continue');
    advance(1);
    hold(5, RIGHT);
    expect(driven()).to.eql([1]);
  });

  it('is not passed over by thumbs that are still on boost', async () => {
    const { unplug, click, screen, frame } = await underWay();
    unplug(1);
    await click(0, 'a', 'a', 'a');
    expect(screen()).to.equal('paused');
    frame(2);
    await click(0, 'a');
    expect(screen()).to.equal('playing');
  });

  it('leaves a bot at its wheel while the others go on, through a rematch too', async () => {
    const { unplug, plug, press, advance, drivers, text } = await underWay();
    unplug(0);
    await press('continue');
    advance(1);
    expect(text()).to.contain('A bot drives for Otter');
    await press('restart');
    advance(1);
    expect(drivers().slice(0, 3)).to.eql(['bot', 'local', 'local']);
    plug(0);
    advance(1);
    expect(drivers()[0]).to.equal('local');
  });

  it('gives its seat to no other make that takes its index, until that one asks', async () => {
    const { hold, plug, click, press, advance, driven } = await underWay();
    plug(1, 'Another make');
    await press('continue');
    advance(1);
    hold(1, RIGHT);
    expect(driven()).to.eql([]);
    await click(1, 'a');
    advance(1);
    hold(1, RIGHT);
    expect(driven()).to.eql([1]);
  });

  it('together with its twin, is asked for by name, since indices may swap', async () => {
    const { unplug, plug, click, text, people } = await underWay();
    unplug(0, 1);
    plug(0);
    plug(1);
    expect(text()).to.contain('Otter: connect');
    await click(1, 'a');
    expect(text()).to.contain('Panda: connect');
    await click(0, 'a');
    expect(people().map(({ device }) => device)).to.eql([1, 0, 2]);
  });

  it('before the start is left out of the match', async () => {
    const { unplug, start, game } = await livingRoom(3);
    unplug(1);
    await start();
    expect(game.localCars).to.eql([0, 1]);
  });
});

describe('players=2', () => {
  it('is a duel between the halves of the keyboard', async () => {
    const { game, state, skipCountdown, keyDown, command } = await headlessGame({
      query: 'play=1&players=2&steering=buttons&name=Ann',
    });
    skipCountdown();
    expect([state().setup.mode, game.localCars]).to.eql(['duel', [0, 1]]);
    expect(game.present().show.lineup.map(({ name }) => name)).to.eql(['Ann', 'Panda']);
    keyDown('KeyA');
    keyDown('Enter');
    expect(command(0)).to.eql({ throttle: 0, steer: -1, boost: false });
    expect(command(1)).to.eql({ throttle: 1, steer: 0, boost: true });
  });

  it("takes the link's match, which Play starts", async () => {
    const { game, state, press } = await headlessGame({
      query: 'players=2&mode=brawl&arena=ice&bots=3&length=20',
    });
    await press('play');
    expect(state().setup).to.include({ mode: 'brawl', arena: 'ice', length: 20 });
    expect([state().cars.length, game.localCars]).to.eql([5, [0, 1]]);
  });

  it('says what it takes when it is given something else', async () => {
    const { notices } = await headlessGame({ query: 'players=9' });
    expect(notices().join()).to.contain('players').and.contain('1–2');
  });
});
