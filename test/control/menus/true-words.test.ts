import { expect } from 'chai';
import { encodeDare } from '../../../src/control/formats/links/dare';
import { readLaunch } from '../../../src/control/formats/links/launch';
import { challengeScore } from '../../../src/control/formats/links/score';
import { CHALLENGES } from '../../../src/control/menus/cup/challenges';
import { awardGoals } from '../../../src/control/menus/cup/goals';
import { openDroppedFiles } from '../../../src/control/menus/dropped-files';
import { offerOfPlay } from '../../../src/control/menus/match/plans';
import { FakeDevice, tinyCar } from './fake-ports';
import { gate, headlessGame, settle } from './headless-game';

const PLAN = {
  mode: 'duel',
  arena: 'canyon',
  bots: 1,
  difficulty: 'easy',
  seed: 4,
  body: 'classic',
  pickups: false,
  length: 1,
} as const;
const chunkError = () =>
  Object.assign(new Error('Loading chunk 861 failed.'), { name: 'ChunkLoadError' });

describe('A dare', () => {
  async function beatTheBot(score: number) {
    const token = encodeDare({ plan: PLAN, score, name: 'Mei' });
    const visit = await headlessGame({ query: `challenge=${token}&play=1` });
    const calls = new Set();
    visit.throwOff(
      (id) => id > 0,
      () => (calls.add(visit.game.screen.hud?.banner?.text), visit.screen() === 'results'),
    );
    visit.frame(10);
    const { title, exhibit } = visit.game.screen;
    expect([...calls]).not.to.include('You win!');
    return { title, confetti: exhibit.confetti, own: challengeScore(visit.state(), 0) };
  }

  it('is won by the better score, and not by beating the bot', async () => {
    const { own, ...won } = await beatTheBot(0);
    expect(won).to.eql({ title: 'You win the dare!', confetti: true });
    expect(await beatTheBot(own)).to.include({ title: 'The dare is a tie', confetti: false });
    expect(await beatTheBot(own + 1)).to.include({ title: 'Mei wins the dare', confetti: false });
  });

  it('shows its sender the score that it carries', async () => {
    const { win, press, text, notices, state } = await headlessGame({ query: 'play=1' });
    win();
    await press('share');
    for (const said of [text(), notices().join()])
      expect(said).to.contain(challengeScore(state(), 0));
  });
});

describe('The results of a tie', () => {
  it('say what broke it', async () => {
    const { game, state, text, skipCountdown, win } = await headlessGame({
      query: 'play=1&mode=survival&bots=1&length=1',
    });
    skipCountdown();
    state().cars[1].score = state().cars[1].knockouts = 1;
    win();
    const { name } = game.services.matches.session.lineup[1];
    expect(text()).to.contain(`${name} wins`).and.contain(`${name} above You, by more knock-outs`);
  });
});

describe("A challenge's briefing", () => {
  const [FIRST, TIMED] = CHALLENGES;
  async function litAfter(award: (saves) => void) {
    const { game, press } = await headlessGame();
    award(game.services.saves);
    await press('cup', FIRST.id);
    return game.screen.body.slice(2).map(({ faint, icon, text }) => (icon ? !faint : text));
  }

  it('lights the goals that were won, which add up over tries', async () => {
    expect(await litAfter(() => {})).to.eql([false, false, false]);
    expect(await litAfter((saves) => awardGoals(saves, FIRST, [true, false, true]))).to.eql([
      true,
      false,
      true,
    ]);
    expect(
      await litAfter((saves) =>
        [
          [true, false, true],
          [true, true, false],
        ].forEach((met) => awardGoals(saves, FIRST, met)),
      ),
    ).to.eql([true, true, true]);
  });

  it('guesses at none where an early save holds only the count', async () => {
    expect(await litAfter((saves) => saves.awardStars(FIRST.id, 3))).to.eql([true, true, true]);
    expect(await litAfter((saves) => saves.awardStars(FIRST.id, 2))).to.eql([
      true,
      false,
      false,
      '2 of 3 stars won',
    ]);
  });

  it('leads to a match with a clock, if a goal is timed', async () => {
    const { game, press, advance } = await headlessGame();
    game.services.saves.awardStars(FIRST.id, 1);
    await press('cup', TIMED.id, 'play');
    advance(500);
    expect(game.screen.hud.status).to.equal('First to 3 · 0:02');
  });
});

describe('A replay', () => {
  it('shows the imported car that played, with names, scores and the winner', async () => {
    const device = new FakeDevice();
    device.cars.set('comet', tinyCar('comet'));
    const first = await headlessGame({ device, query: 'play=1', settings: { customCar: 'comet' } });
    first.win();
    await first.press('menu', 'garage', 'car-next');

    const { game, press, frame } = await headlessGame({ device });
    await press('garage', 'replays', 'recent-0');
    frame(1000);
    const { show, models, screen } = game.present();
    expect([show.lineup[0].customCar, models.has('comet')]).to.eql(['comet', true]);
    expect(screen.hud.status).to.equal('Winner: You');
    expect(screen.hud.standings.map(({ name, score }) => [name, score])).to.eql([
      ['You', 5],
      [show.lineup[1].name, 0],
    ]);
  });
});

describe('A save with a part that is not understood', () => {
  const parts = [
    { progress: { starz: { 'first-bump': 3 } } },
    { progress: { stars: 7 } },
    { progres: {} },
  ];
  for (const part of parts) {
    it(`is not called a success: ${JSON.stringify(part)}`, async () => {
      const { game, notices } = await headlessGame();
      const save = { format: 'canyon-bumpers-save', version: 1, settings: { paint: 2 }, ...part };
      await openDroppedFiles(game.services, [new File([JSON.stringify(save)], 'saves.json')]);
      expect(notices()).to.have.length(1);
      expect([notices()[0], game.settings.paint]).to.satisfy(
        ([said, paint]) => /could not be read \(1\)/.test(said) && paint === 2,
      );
    });
  }
});

describe('A download', () => {
  it('that fails is told in plain words, with one Retry for all that failed', async () => {
    const device = new FakeDevice();
    const online = device.ports();
    const fetched = [];
    let isCut = true;
    const over = (name) => async () =>
      isCut ? Promise.reject(chunkError()) : (fetched.push(name), online[name]());
    const ports = { carShelf: over('carShelf'), prepareExhibits: over('prepareExhibits') };
    const { press, screen, text, notices } = await headlessGame({ device, ports });
    await press('garage', 'retry');
    expect(screen()).to.equal('download-failed');
    expect(`${text()} ${notices()}`).to.contain('Check your connection').and.not.contain('chunk');
    await press('go-back');
    expect(screen()).to.equal('garage');
    await press('done', 'garage');
    isCut = false;
    await press('retry');
    expect([screen(), fetched.sort()]).to.eql(['garage', ['carShelf', 'prepareExhibits']]);
  });

  it('of the next arena that fails leaves no screen saying that it is on its way', async () => {
    const showArena = async (arena) =>
      arena === 'canyon' ? undefined : Promise.reject(chunkError());
    const { press, win, screen } = await headlessGame({ ports: { showArena } });
    await press('play');
    win();
    await press('rematch', 'go-back');
    expect(screen()).to.equal('results');
  });

  it('that is slow says so', async () => {
    const network = gate();
    const { press, frame, notices } = await headlessGame({
      ports: { prepareExhibits: network.wait },
    });
    await press('garage');
    frame(0.5);
    expect(notices()).to.eql(['Loading…']);
    await network.open();
    expect(notices()).to.be.empty;
  });
});

describe("A fault of the game's own", () => {
  it('goes to the console, and the player gets plain words', async () => {
    const { game, device, notices } = await headlessGame();
    const fault = new TypeError('x is not a function');
    await game.services.attempt(() => Promise.reject(fault));
    await settle();
    expect(notices().join()).to.contain('Something went wrong').and.not.contain('function');
    expect(device.faults).to.eql([fault]);
  });
});

describe('A link as mail and chat apps leave it', () => {
  const dare = { plan: PLAN, score: 120 };
  const token = encodeDare(dare);
  const queries = [
    `?challenge%3D${token}`,
    `?challenge%253D${token}`,
    `?lang=en&amp;challenge=${token}`,
    `?lang=en&amp%3Bchallenge=${token}`,
    `?lang%3Den%26challenge%3D${token}`,
    `?challenge=${token}_`,
    `?challenge=${token}).`,
    `?challenge=${token}?fbclid=IwAR0`,
    `?challenge=${token}。`,
  ];
  for (const query of queries) {
    it(`opens: ${query.replace(token, '…')}`, () => {
      expect(readLaunch(query)).to.deep.include({ dare, complaints: [] });
    });
  }

  it('leaves alone a name that was escaped on purpose', () => {
    const { settings, play } = readLaunch('?name=Tom%26play%3D1');
    expect([settings.name, play]).to.eql(['Tom&play=1', false]);
  });

  it('keeps its other parameters too', () => {
    const { plan, play, complaints } = readLaunch(
      '?mode=brawl&amp;bots=3&amp;play=1_?utm_source=x',
    );
    expect([plan.mode, plan.bots, play, complaints]).to.eql(['brawl', 3, true, []]);
  });
});

describe('Browsing free play', () => {
  it('changes nothing until a match is started', async () => {
    const { game, press } = await headlessGame({ settings: { lessonSeen: true } });
    const before = offerOfPlay(game.services.profile);
    await press('free-play', 'arena-ice', 'difficulty-next', 'go-back');
    expect(offerOfPlay(game.services.profile)).to.eql(before);
  });
});
