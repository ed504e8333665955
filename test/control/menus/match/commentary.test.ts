import { expect } from 'chai';
import { idleCommand } from '../../../../src/model/command';
import { headlessGame } from '../headless-game';

/** What the banner says when the deck first warns, in a round that the others sit out. */
async function bannerAtDeckWarning(isPlayerOut: boolean) {
  const { game, state, advanceUntil, throwOff } = await headlessGame({
    query: 'play=1&mode=survival&bots=3',
  });
  game.services.matches.session.temper = idleCommand;
  if (isPlayerOut)
    throwOff(
      (id) => id === 0,
      () => state().cars[0].phase === 'out',
    );
  advanceUntil(() => state().events.some(({ type }) => type === 'deck-warning'));
  return game.screen.hud.banner?.text;
}

describe('The commentary', () => {
  it('warns of the rim only a player who is still in the round', async () => {
    expect(await bannerAtDeckWarning(false)).to.equal('Get off the rim!');
    expect(await bannerAtDeckWarning(true)).to.be.undefined;
  });
});

describe('A call', () => {
  async function quietBrawl(length = 120) {
    const visit = await headlessGame({ query: `play=1&mode=brawl&bots=3&length=${length}` });
    visit.game.services.matches.session.temper = idleCommand;
    visit.skipCountdown();
    const said = () => visit.game.screen.hud.banner?.text;
    /** Puts a car that `by` has just hit this far inside the rim, and plays a tick. */
    function shove(car: number, by: number, metres = -1) {
      const z = (visit.state().arena.radius * Math.sqrt(3)) / 2 - metres;
      Object.assign(visit.state().cars[car], {
        x: 3 * car - 4,
        z,
        lastHitter: by,
        creditTicks: 100,
      });
      visit.advance(1);
      return said();
    }
    return { ...visit, said, shove };
  }

  it('marks a double, and a revenge only once', async () => {
    const { shove, advance } = await quietBrawl();
    expect([shove(1, 0), shove(2, 0), shove(3, 0)]).to.eql([
      'Knock-out!',
      'Double!',
      'On a rampage!',
    ]);
    advance(400);
    shove(0, 2);
    advance(400);
    expect(shove(2, 0)).to.equal('Revenge!');
    advance(400);
    expect(shove(2, 0)).to.equal('Knock-out!');
  });

  it('marks a save once a car that was knocked to the brink is back, and not if it falls', async () => {
    const { shove, advance, said } = await quietBrawl();
    advance(100);
    expect([shove(0, 1, 0.4), shove(0, 1, 3)]).to.eql([undefined, 'What a save!']);
    advance(200);
    shove(0, 1, 0.4);
    shove(0, 1);
    advance(320);
    expect(said()).to.be.undefined;
  });

  it('marks no save for a car that went to the brink to bump a rival off', async () => {
    const { shove, advance } = await quietBrawl();
    advance(100);
    shove(0, 1, 0.4);
    expect(shove(1, 0)).to.equal('Knock-out!');
    expect(shove(0, 1, 3)).not.to.equal('What a save!');
  });

  it('counts the last ten seconds', async () => {
    const { advance, said } = await quietBrawl(12);
    const counted = Array.from({ length: 11 }, () => (advance(100), said()));
    expect(counted).to.eql([undefined, '10', '9', '8', '7', '6', '5', '4', '3', '2', '1']);
  });
});
