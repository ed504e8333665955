import { expect } from 'chai';
import { validProgress } from '../../../../src/control/formats/saves/progress';
import { CHALLENGES } from '../../../../src/control/menus/cup/challenges';
import { earnedPrizes, nextPrize, PRIZES } from '../../../../src/control/menus/cup/prizes';
import { isOpen, nextStop } from '../../../../src/control/menus/cup/trail';
import { HEAD_IDS, PRIZE_IDS } from '../../../../src/control/session/looks';
import { inAMatch } from '../../../server/rooms/fake-network';
import { headlessGame } from '../headless-game';

const FIRST_TWELVE = [
  ...['first-bump', 'full-boost', 'grab-bag', 'thin-ice', 'last-one-up', 'bounce-house'],
  ...['mind-the-gap', 'the-bait', 'clean-sweep', 'rush-hour', 'high-noon', 'canyon-crown'],
];
const starred = (ids: string[], count = 1) =>
  validProgress({ stars: Object.fromEntries(ids.map((id) => [id, count])) });
const idsOf = (things: readonly { id: string }[]) => things.map(({ id }) => id);

describe('The trail', () => {
  it('keeps open whatever stars opened in the cup of twelve', () => {
    expect(idsOf(CHALLENGES.filter(({ isOptional }) => !isOptional))).to.eql(FIRST_TWELVE);
    FIRST_TWELVE.forEach((id, at) => {
      const open = CHALLENGES.filter((stop) => isOpen(starred([id]), stop));
      expect(idsOf(open)).to.include.members([FIRST_TWELVE[0], ...FIRST_TWELVE.slice(at, at + 2)]);
    });
  });

  it('leads on past a stop that was skipped, and back to it once the cup is won', () => {
    expect(nextStop(starred(FIRST_TWELVE.slice(0, 3))).id).to.equal('kick-off');
    expect(nextStop(starred(FIRST_TWELVE.slice(0, 4))).id).to.equal('hill-start');
    expect(nextStop(starred(FIRST_TWELVE)).id).to.equal('kick-off');
  });
});

describe('Prizes', () => {
  it('can all be earned, with a next one until then', () => {
    expect(idsOf(PRIZES)).to.have.members([...PRIZE_IDS, ...HEAD_IDS]);
    const feats = { matches: 1, wins: 1, knockouts: 8, goals: 3, pickups: 3, shove: 12, streak: 5 };
    expect(nextPrize(validProgress({})).id).to.equal('party');
    expect(nextPrize({ ...starred(idsOf(CHALLENGES), 3), feats })).to.equal(undefined);
  });

  it('count the stars of a save that has no feats, for rivals too', () => {
    const earned = idsOf(earnedPrizes(starred(FIRST_TWELVE, 3)));
    expect(earned).to.include.members([...HEAD_IDS, 'party', 'confetti', 'rainbow', 'topper']);
  });

  it('begin with the first match, even a lost one, and are worn in the rematch', async () => {
    const { game, press, lose, text } = await headlessGame({ query: 'play=1&length=1' });
    lose();
    expect(text()).to.contain('New! Party hat').and.contain('Next: ');
    await press('wear', 'rematch');
    expect(game.services.matches.session.lineup[0].look).to.eql({ hat: 'party' });
    lose();
    expect(text()).to.contain('Next: ').and.not.contain('New!');
  });

  it('are not won by what a bot did in the car before a latecomer took it', async () => {
    const { network, code } = await inAMatch();
    const late = await network.visit(`room=${code}&name=Lu`);
    await network.runUntil(() => late.screen() === 'results');
    expect(late.game.localCars).to.eql([2]);
    expect(late.game.services.saves.progress.feats).to.eql({ matches: 1 });
  });

  it('are chosen in the garage, where a locked one says what opens it', async () => {
    const { game, press, names, text } = await headlessGame({ settings: { hat: 'duck' } });
    game.services.saves.awardStars('first-bump', 3);
    await press('garage', 'hat');
    expect(text()).to.contain('Win 8 cup stars · 3/8');
    expect(names()).to.include('hat-party').and.not.include('hat-duck');
    await press('trail', 'trail-bubbles', 'head', 'head-rusty');
    expect(game.screen.exhibit.entrants[0].look).to.eql({ head: 'rusty', trail: 'bubbles' });
    await press('head-none', 'done', 'done', 'play');
    expect(game.services.matches.session.lineup[0].look).to.eql({ trail: 'bubbles' });
  });

  it('travel in a save file, which takes none away', async () => {
    const [one, other] = [await headlessGame(), await headlessGame()].map(
      ({ game }) => game.services,
    );
    one.saves.recordFeats({ goals: 3, knockouts: 1 });
    one.profile.change({ trail: 'chequers' });
    other.saves.recordFeats({ goals: 1, knockouts: 8 });
    expect(other.saves.importText(one.saves.exportText())).to.eql({ isWhole: true });
    expect(idsOf(earnedPrizes(other.saves.progress))).to.have.members(['chequers', 'viking']);
    expect(other.garage.entrant().look).to.eql({ trail: 'chequers' });
  });
});

describe('Driving as a rival', () => {
  const RUSTYS_STOP = CHALLENGES[0];

  async function asRusty(settings = {}) {
    const visit = await headlessGame({ settings: { head: 'rusty', ...settings } });
    visit.game.services.saves.awardStars(RUSTYS_STOP.id, 1);
    return visit;
  }

  it('meets another face in the very same match, but for the cup', async () => {
    const { matches } = (await asRusty()).game.services;
    const plan = { ...RUSTYS_STOP.plan, body: 'classic' } as const;
    await matches.start(plan, { kind: 'cup', challenge: RUSTYS_STOP });
    const cup = matches.session;
    await matches.start(plan, { kind: 'daily', date: '2026-01-01' });
    const daily = matches.session;
    expect(cup.lineup[1].name).to.equal('Rusty');
    expect(daily.lineup[1].name).not.to.equal('Rusty');
    expect(daily.lineup[1].look.head).to.equal(daily.lineup[1].name.toLowerCase());
    expect([daily.state.setup, daily.lineup[1].bot]).to.eql([cup.state.setup, cup.lineup[1].bot]);
  });

  it('has no twin on the podium at the end of the cup', async () => {
    const { game, press } = await asRusty({ head: 'mirage', hat: 'party', paint: 3 });
    game.services.saves.awardStars('canyon-crown', 1);
    await press('cup', 'trophy');
    const [champion, mirage] = game.screen.exhibit.entrants;
    expect([champion.paint, champion.look]).to.eql([3, { head: 'mirage', hat: 'party' }]);
    expect(mirage.paint).not.to.equal(3);
    expect(mirage.look.hat).not.to.equal('party');
  });
});
