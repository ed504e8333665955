import { expect } from 'chai';
import { headlessGame, settle } from './headless-game';

describe('An arena that is slow to arrive', () => {
  it('is said to be loading, from a moment after the tap until it comes', async () => {
    let arrive;
    const showArena = () => new Promise<void>((resolve) => (arrive = resolve));
    const { press, frame, notices, screen } = await headlessGame({ ports: { showArena } });
    await press('play');
    frame(0.1);
    expect(notices()).to.be.empty;
    for (let frames = 0; frames < 100; frames++) frame(0.2);
    expect(notices()).to.deep.equal(['Loading the arena…']);
    arrive();
    await settle();
    expect([screen(), notices()]).to.deep.equal(['countdown', []]);
  });
});

describe("The way to a party's next arena", () => {
  async function onTheWay() {
    const stage = { arena: 'canyon', asked: 'canyon', arrive: () => {} };
    async function showArena(arena) {
      stage.asked = arena;
      if (arena !== 'canyon') await new Promise<void>((resolve) => (stage.arrive = resolve));
      if (stage.asked === arena) stage.arena = arena;
    }
    const visit = await headlessGame({ ports: { showArena } });
    await visit.press('play');
    visit.win();
    await visit.type('Enter');
    expect(visit.screen()).to.equal('travelling');
    return { ...visit, stage };
  }

  it('is not given up by a second press that was meant for the results', async () => {
    const { type, screen, stage } = await onTheWay();
    await type('Enter');
    stage.arrive();
    await settle();
    expect(screen()).to.equal('countdown');
  });

  it('once given up, leaves the results in their own arena', async () => {
    const { frame, press, screen, stage, game } = await onTheWay();
    frame(2);
    await press('go-back');
    stage.arrive();
    await settle();
    expect([screen(), stage.arena, game.services.venue.arena]).to.eql([
      'results',
      'canyon',
      'canyon',
    ]);
  });
});
