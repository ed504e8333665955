import { expect } from 'chai';
import { refuse } from '../fake-ports';
import { gate, headlessGame } from '../headless-game';

describe('A match', () => {
  for (const mode of ['duel', 'brawl', 'survival']) {
    it(`goes from the title to the results of a ${mode}, and to a rematch`, async () => {
      const { press, screen, state, text, playToResults, game } = await headlessGame({
        query: 'autopilot=1',
        settings: { bots: 2 },
      });
      await press('free-play', `mode-${mode}`, 'play');
      expect([screen(), state().setup.mode]).to.deep.equal(['countdown', mode]);
      playToResults();
      const { setup, winner } = state();
      const { name } = game.services.matches.session.lineup[winner];
      const lost = mode === 'duel' ? `${name} wins` : 'You came #';
      expect(text()).to.contain(winner === 0 ? 'You win!' : lost);

      await press('rematch');
      expect([screen(), state().setup.mode, state().tick]).to.deep.equal(['countdown', mode, 0]);
      expect(state().setup.seed).not.to.equal(setup.seed);
    });
  }

  it('has bots playing behind the title, before and after', async () => {
    const { press, frame, state } = await headlessGame();
    const isPlaying = () => {
      const { tick } = state();
      frame();
      return state().stage === 'playing' && state().cars.length > 2 && state().tick > tick;
    };
    expect(isPlaying()).to.be.true;
    await press('play', 'pause', 'menu');
    expect(isPlaying()).to.be.true;
  });

  it('counts down from three, with the goal on the screen', async () => {
    const { advance, layout, text } = await headlessGame({ query: 'play=1' });
    advance(1);
    expect(text()).to.contain('Bump your rival');
    for (const call of ['3', '2', '1', 'GO!']) {
      expect(layout().texts.at(-1)).to.equal(call);
      advance(100);
    }
  });

  it('stands still in a pause and in the settings behind it', async () => {
    const { press, frame, advance, state } = await headlessGame({ query: 'play=1' });
    advance(400);
    const before = structuredClone(state());
    for (const name of ['pause', 'settings', 'done']) {
      await press(name);
      frame(0.1);
      advance(10);
    }
    expect(state()).to.deep.equal(before);
    await press('resume');
    frame(0.1);
    expect(state().tick).to.equal(410);
  });

  it('restarts as the very same match', async () => {
    const { press, advance, state } = await headlessGame({ query: 'play=1&mode=brawl' });
    advance(600);
    const first = state();
    await press('restart');
    expect(state().tick).to.equal(0);
    advance(600);
    expect(state()).to.deep.equal(first);
  });

  it('shows the deciding knock-out slowly, and then the podium', async () => {
    const { game, win, frame } = await headlessGame({ query: 'play=1' });
    win();
    const { seconds } = game.present().show.picture;
    frame(1);
    expect(game.present().show.picture.seconds - seconds).to.be.within(0.1, 0.6);
    expect(game.present().show.camera).to.deep.equal({ style: 'close-up', car: 1 });
    frame(10);
    expect(game.screen.exhibit).to.deep.include({ numbers: [1, 2], confetti: true });
  });

  it('remembers the camera, which is one tap away', async () => {
    const { press, device } = await headlessGame({ query: 'play=1' });
    await press('camera');
    expect((await headlessGame({ device })).game.settings.camera).to.equal('chase');
  });
});

describe('Free play', () => {
  it('shows the arena, starts what was chosen, and remembers it', async () => {
    const { game, device, press, state } = await headlessGame();
    await press('free-play', 'arena-ice');
    expect([device.arenaOnStage, state().arena.id]).to.deep.equal(['ice', 'ice']);
    await press('mode-brawl', 'difficulty-next', 'pickups', 'bots-previous', 'play');
    const chosen = { mode: 'brawl', arena: 'ice', difficulty: 'normal', pickups: false, bots: 4 };
    expect(game.services.matches.coverage.booking.plan).to.include(chosen);

    const later = await headlessGame({ device });
    await later.press('free-play', 'play');
    expect(later.game.services.matches.coverage.booking.plan).to.include(chosen);
  });

  it('has the classic duel one tap away, whatever was played last', async () => {
    const { press, state } = await headlessGame({ settings: { mode: 'brawl', arena: 'ice' } });
    await press('free-play', 'duel');
    expect(state().setup).to.include({ mode: 'duel', arena: 'canyon' });
  });

  it('has practice, alone on the deck', async () => {
    const { press, state } = await headlessGame();
    await press('free-play', 'practice');
    expect(state().cars).to.have.length(1);
  });
});

describe('A player who is out of a survival round', () => {
  async function outOfTheRound() {
    const visit = await headlessGame({ query: 'play=1&mode=survival&bots=4' });
    visit.throwOff(
      (id) => id === 0,
      () => visit.state().cars[0].phase === 'out',
    );
    return visit;
  }

  it('watches at the usual pace, with no pedals', async () => {
    const { frame, state, names, text } = await outOfTheRound();
    const { tick } = state();
    frame(0.1);
    expect(state().tick).to.equal(tick + 10);
    expect(names()).to.include('skip').and.not.include('forward');
    expect(text()).to.contain('You are out');
  });

  it('can skip ahead, and drives the next round at the usual pace', async () => {
    const { press, frame, state, names } = await outOfTheRound();
    await press('skip');
    let seconds = 0;
    for (; state().stage === 'playing'; seconds += 0.1) frame(0.1);
    expect(seconds).to.be.below(5);
    while (state().round === 1) frame(0.1);
    const { tick } = state();
    frame(0.1);
    expect(state().tick).to.equal(tick + 10);
    expect(names()).to.include('forward').and.not.include('skip');
  });
});

describe('An arena that is slow to arrive', () => {
  async function onSlowNetwork() {
    const network = gate();
    return { ...(await headlessGame({ ports: { showArena: network.wait } })), network };
  }

  it('holds the start until it is on the stage', async () => {
    const { press, screen, network } = await onSlowNetwork();
    await press('cup', 'daily', 'play');
    expect(screen()).to.equal('daily');
    await network.open();
    expect(screen()).to.equal('countdown');
  });

  it('starts no match once the player has gone elsewhere', async () => {
    const { press, screen, network } = await onSlowNetwork();
    await press('cup', 'daily', 'play', 'go-back', 'go-back', 'garage');
    await network.open();
    expect(screen()).to.equal('garage');
  });

  it('says so if it never comes, and Retry starts the match', async () => {
    let isOffline = true;
    const showArena = async () =>
      void (isOffline && refuse('assetFailed', { file: 'ice.obj', cause: 'HTTP 503' }));
    const { press, screen, text } = await headlessGame({ ports: { showArena } });
    await press('play');
    expect(text()).to.contain('did not download');
    isOffline = false;
    await press('retry');
    expect(screen()).to.equal('countdown');
  });
});
