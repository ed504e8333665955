import { expect } from 'chai';
import { CHALLENGES } from '../../../src/control/menus/cup/challenges';
import { openDroppedFiles } from '../../../src/control/menus/dropped-files';
import { pad } from '../input/at-the-wheel';
import { FakeDevice } from './fake-ports';
import { headlessGame, settle, type HeadlessGame } from './headless-game';

const [FIRST] = CHALLENGES;

/** Wins, and stops on the deciding tick. */
const decide = ({ throwOff, state }: HeadlessGame) =>
  throwOff(
    (id) => id > 0,
    () => state().stage === 'finished',
  );

async function inMidMatch() {
  const visit = await headlessGame({ query: 'play=1&mode=brawl&bots=2' });
  visit.advance(700);
  return { ...visit, before: structuredClone(visit.state()) };
}

describe('A match that has just been decided', () => {
  for (const slip of [['restart'], ['pause', 'menu']]) {
    it(`keeps its stars, its daily score and its replay through ${slip.join(', ')}`, async () => {
      const visit = await headlessGame();
      for (const way of [
        ['cup', FIRST.id],
        ['cup', 'daily'],
      ]) {
        visit.game.services.matches.quit();
        await visit.press(...way, 'play');
        decide(visit);
        await visit.press(...slip);
      }
      const later = await headlessGame({ device: visit.device });
      const { stars, daily } = later.game.services.saves.progress;
      expect(stars[FIRST.id]).to.equal(3);
      expect(daily['2026-06-15']).to.be.above(1000);
      await later.press('garage', 'replays');
      expect(later.names()).to.include.members(['recent-0', 'recent-1']);
    });
  }
});

describe('A replay', () => {
  it('is stored from the deciding tick, and ends up whole and once, even through a pause', async () => {
    const visit = await headlessGame({ query: 'play=1' });
    const lengths = () =>
      [...visit.device.recentReplays.values()].map((replay) => replay.durationSeconds);
    decide(visit);
    await visit.press('pause');
    const [early] = lengths();
    await visit.press('resume');
    visit.playToResults();
    await settle();
    expect(lengths()).to.have.length(1);
    expect(lengths()[0] - early).to.be.closeTo(1.3, 0.03);
  });
});

describe('The results', () => {
  it('are one tap from the title after a slip of Back, on their own arena', async () => {
    const { device, win, type, press, text } = await headlessGame({ query: 'play=1&arena=ice' });
    win();
    const before = text();
    await type('Escape');
    await press('cup', CHALLENGES[0].id, 'go-back', 'go-back', 'last-results');
    expect([text(), device.arenaOnStage]).to.eql([before, 'ice']);
  });

  it('take no press for their first second, and are not called results until they do', async () => {
    const visit = await headlessGame({ query: 'play=1' });
    const { game, controls, screen, names, text, type, advance, advanceUntil } = visit;
    decide(visit);
    advanceUntil(() => !game.isDriving);
    expect([screen(), names()]).to.eql(['playing', []]);
    await type('Space', 'Enter', 'KeyR', 'Escape');
    controls.gamepads.poll([pad({ a: 1 })]);
    advance(95);
    expect([screen(), text()]).to.satisfy(
      ([name, words]) => name === 'playing' && /You win/.test(words),
    );
    advance(5);
    expect(screen()).to.equal('results');
    await visit.press('rematch');
    expect(screen()).to.equal('countdown');
  });

  it('are ready at once for a script that jumps past the end', async () => {
    const { advance, screen, game } = await headlessGame({ query: 'play=1&mode=brawl&length=5' });
    advance(50_000);
    expect([screen(), game.screen.exhibit]).to.eql(['results', undefined]);
  });

  it('leave the last three matches within reach, after a reload too', async () => {
    const visit = await headlessGame({ query: 'play=1&length=1' });
    for (let played = 0; played < 5; played++) {
      visit.win();
      await visit.press('rematch');
    }
    const later = await headlessGame({ device: visit.device });
    await later.press('garage', 'replays');
    expect(later.names().filter((name) => name.startsWith('recent'))).to.have.length(3);
    await later.press('recent-0', 'keep-replay', 'keep-on-device', 'go-back');
    expect(later.names()).to.include('replay-0');
  });

  it('leave the last match within reach, marked, where storage will not take it', async () => {
    const device = Object.assign(new FakeDevice(), { storageFault: 'storage.full' });
    const { win, press, text, screen } = await headlessGame({ device, query: 'play=1' });
    win();
    await press('menu', 'garage', 'replays');
    expect(text()).to.contain('Not saved: Duel');
    await press('unsaved');
    expect(screen()).to.equal('replay');
  });

  it('stay under a dropped file that is no good, and under a save, which is imported', async () => {
    const { game, win, press, screen, notices } = await headlessGame({ query: 'play=1' });
    const drop = (text, name) =>
      openDroppedFiles(game.services, [new File([text], name)]).then(settle);
    win();
    await drop('CBREPLAY', 'renamed.bin');
    expect([screen(), notices().join()]).to.satisfy(
      ([name, said]) => name === 'results' && /cut off/.test(said),
    );
    await drop('', 'empty.obj');
    await press('go-back');
    const other = await headlessGame({ settings: { paint: 5 } });
    await drop(other.game.services.saves.exportText(), 'saves.txt');
    expect([screen(), game.settings.paint]).to.eql(['results', 5]);
  });
});

describe('A double tap', () => {
  it('does not press what its first half brought up', async () => {
    const { game, press, locate, touch, screen } = await headlessGame();
    await press('settings', 'settings-sound');
    const spot = locate('done');
    touch(spot).lift();
    const done = game.services.screens.visit;
    touch(locate('done')).lift();
    expect([screen(), game.services.screens.visit]).to.eql(['settings', done]);
  });

  it('holds back no tap elsewhere, none a moment later, and none on the same screen', async () => {
    const { game, press, touch, frame, screen } = await headlessGame();
    await press('settings', 'settings-sound');
    for (const name of ['musicVolume-next', 'musicVolume-next']) touch(name).lift();
    expect(game.settings.musicVolume).to.equal(8);
    for (const name of ['done', 'settings-sound', 'done']) touch(name).lift();
    frame(0.5);
    touch('done').lift();
    expect(screen()).to.equal('title');
  });
});

describe('A restart', () => {
  it('is at once, and can be undone through the countdown, even after a second one', async () => {
    const { press, type, advance, state, screen, before } = await inMidMatch();
    await press('restart');
    expect(state().tick).to.equal(0);
    await type('KeyR');
    advance(299);
    await press('undo');
    expect([screen(), state()]).to.eql(['paused', before]);
  });

  it('is undone by its key or from the pause, but never by a press of boost', async () => {
    for (const undo of [(visit) => visit.type('KeyU'), (visit) => visit.press('pause', 'undo')]) {
      const visit = await inMidMatch();
      await visit.type('KeyR', 'Space');
      expect(visit.screen()).to.equal('countdown');
      await undo(visit);
      expect(visit.state()).to.eql(visit.before);
    }
  });

  it('stands once the new match is under way', async () => {
    const { press, type, skipCountdown, names, state } = await inMidMatch();
    await press('restart');
    skipCountdown();
    await type('KeyU');
    expect(state().tick).to.equal(300);
    expect(names()).not.to.include('undo');
  });
});

describe('A swipe', () => {
  it('moves the camera in a match and in a replay, and not on a menu', async () => {
    const visit = await headlessGame({ query: 'play=1' });
    function moves() {
      visit.swipes.length = 0;
      const finger = visit.touch({ x: 200, y: 150 });
      finger.slideTo({ x: 220, y: 150 });
      finger.cancel();
      return visit.swipes.length > 0;
    }
    const seen = [moves()];
    visit.win();
    for (const name of ['replay', 'go-back', 'menu']) seen.push((await visit.press(name), moves()));
    expect(seen).to.eql([true, true, false, false]);
  });
});
