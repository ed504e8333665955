import { expect } from 'chai';
import { preferredLanguage, readLaunch } from '../../../src/control/formats/links/launch';
import { DEFAULT_SETTINGS } from '../../../src/control/formats/saves/settings';
import { headlessGame } from './headless-game';

const BAD_VALUES = {
  mode: ['race', ''],
  arena: ['moon', '__proto__'],
  car: ['tank'],
  bots: ['12', '-1', '1.5', '1e1', 'many'],
  difficulty: ['chaser'],
  seed: ['4294967296', '0x10', 'NaN'],
  lang: ['fr'],
  length: ['0', '1001'],
  screen: ['paused'],
  camera: ['drone'],
  steering: ['mind'],
  play: ['yes'],
  clock: ['fast'],
  autopilot: ['2'],
  stats: ['true'],
};

describe('A link', () => {
  it('with no parameters opens on the title, with nothing to complain of', async () => {
    const { screen, notices } = await headlessGame();
    expect(screen()).to.equal('title');
    expect(notices()).to.be.empty;
  });

  it('sets up the match, and with play=1 starts it', async () => {
    const query = 'play=1&mode=survival&arena=ice&car=dart&bots=11&difficulty=hard&seed=4294967295';
    const { game, device, screen, state } = await headlessGame({ query });
    expect(screen()).to.equal('countdown');
    expect(state().setup).to.include({ mode: 'survival', arena: 'ice', seed: 4294967295 });
    expect(state().cars).to.have.length(12);
    expect(state().cars[0].body).to.equal('dart');
    expect(game.services.matches.coverage.booking.plan.difficulty).to.equal('hard');
    expect(device.arenaOnStage).to.equal('ice');
  });

  it('without play=1 sets up the match behind the Play button', async () => {
    const { press, state } = await headlessGame({ query: 'mode=brawl&arena=hole&bots=2&seed=7' });
    expect(state().arena.id).to.equal('hole');
    await press('play');
    expect(state().setup).to.include({ mode: 'brawl', arena: 'hole', seed: 7 });
    expect(state().cars).to.have.length(3);
  });

  it('gives way to what the player then chooses', async () => {
    const { press, state } = await headlessGame({ query: 'car=beetle&arena=hole&bots=2' });
    await press('garage', 'car-next', 'done', 'free-play', 'arena-ice', 'play');
    await press('pause', 'menu', 'play');
    expect(state().cars.map(({ body }) => body)[0]).to.equal('dart');
    expect(state().arena.id).to.equal('ice');
    expect(state().cars).to.have.length(3);
  });

  it('with bots=0 is practice, which neither ends nor closes in', async () => {
    const { advance, screen, state, text } = await headlessGame({ query: 'play=1&bots=0' });
    advance(20_000);
    expect(screen()).to.equal('playing');
    expect(text()).to.contain('Practice');
    expect(state().arena.radius).to.equal(state().arena.fullRadius);
  });

  it('with clock=manual moves only by advance', async () => {
    const { advance, frame, state } = await headlessGame({ query: 'play=1&clock=manual' });
    frame(0.1);
    expect(state().tick).to.equal(0);
    advance(7);
    expect(state().tick).to.equal(7);
  });

  it("with autopilot=1 has a bot drive the player's car", async () => {
    for (const autopilot of [0, 1]) {
      const visit = await headlessGame({ query: `play=1&autopilot=${autopilot}` });
      visit.skipCountdown();
      visit.advance(40);
      const { vx, vz } = visit.state().cars[0];
      expect(Math.hypot(vx, vz) > 1).to.equal(autopilot === 1);
    }
  });

  it('speaks its language until the player picks one', async () => {
    const { device, press, text } = await headlessGame({ query: 'lang=zh-CN' });
    await press('settings');
    expect(text()).to.contain('设置');
    await press('language-next');
    expect(text()).to.contain('Settings');
    expect([...device.parameters], 'so that a reload does not bring it back').to.eql([
      ['lang', undefined],
    ]);
  });

  for (const screen of ['garage', 'cup', 'replays', 'settings', 'free-play', 'friends']) {
    it(`with screen=${screen} opens there, over the title`, async () => {
      const visit = await headlessGame({ query: `screen=${screen}` });
      expect(visit.screen()).to.equal(screen);
      await visit.type('Escape');
      expect(visit.screen()).to.equal('title');
    });
  }

  it('with length sets how long the match is', async () => {
    const { text } = await headlessGame({ query: 'play=1&mode=brawl&length=30' });
    expect(text()).to.contain('0:30');
  });

  it('chooses the camera and the steering for this visit alone', async () => {
    const { game, device, press } = await headlessGame({
      query: 'play=1&camera=chase&steering=stick',
    });
    expect(game.settings).to.include({ camera: 'chase', steering: 'stick' });
    expect((await headlessGame({ device })).game.settings).to.eql(DEFAULT_SETTINGS);
    await press('camera');
    expect(game.settings.camera).not.to.equal('chase');
  });

  it("forgives case and spaces, and ignores other sites' parameters", () => {
    const launch = readLaunch('?mode=BRAWL&bots=+3&stats=1&utm_source=chat');
    expect(launch.plan).to.include({ mode: 'brawl', bots: 3 });
    expect(launch).to.deep.include({ stats: true, complaints: [] });
  });

  for (const [name, values] of Object.entries(BAD_VALUES)) {
    it(`with a bad ${name} falls back to the default, and says so`, async () => {
      for (const value of values) {
        const query = `${name}=${value}`;
        expect({ ...readLaunch(query), complaints: [] }).to.deep.equal(readLaunch(''));
        const { notices } = await headlessGame({ query });
        expect(notices().join()).to.contain(`${name} “${value}”`);
      }
    });
  }

  it('quotes only the start of a long value, and shows many complaints in turn', async () => {
    const { frame, notices } = await headlessGame({
      query: `mode=${'x'.repeat(5000)}&arena=moon&car=tank`,
    });
    expect(notices().join().length).to.be.below(300);
    expect(notices().join()).not.to.contain('tank');
    frame(8);
    expect(notices().join()).to.contain('tank');
    frame(8);
    expect(notices()).to.be.empty;
  });
});

describe("The browser's languages", () => {
  it('give the first that the game speaks, or else English', () => {
    expect(preferredLanguage(['fr', 'zh-Hans-CN', 'en'])).to.equal('zh');
    expect(preferredLanguage(['en-US', 'zh'])).to.equal('en');
    expect(preferredLanguage(['fr'])).to.equal('en');
  });
});
