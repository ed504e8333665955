import { expect } from 'chai';
import { decodeDare } from '../../../../src/control/formats/links/dare';
import { credit } from '../../../../src/model/car';
import { inAMatch } from '../../../server/rooms/fake-network';
import { headlessGame, settle } from '../headless-game';

/** The results of a duel that the player won with a knock-out. */
async function afterKnockout(query = '') {
  const visit = await headlessGame({ query: `play=1&length=1&${query}` });
  visit.skipCountdown();
  visit.advance(100);
  const [player, rival] = visit.state().cars;
  credit(rival, player);
  visit.win();
  return visit;
}

async function film(visit) {
  await visit.press('share-video');
  for (let frame = 0; frame < 40; frame++) visit.frame(0.1);
  await settle();
}

describe('The results', () => {
  it('show portraits and awards, with the table a tap away', async () => {
    const { game, press, text, screen } = await afterKnockout();
    const [first, second] = game.screen.body[0].steps;
    expect([first.driver.portrait, first.award]).to.eql(['helmet-0', 'Landed a knock-out']);
    expect(second.driver.portrait).to.match(/^head-/);
    await press('table');
    expect(text()).to.contain('Points | KOs | Falls | Hits');
    await press('done');
    expect(screen()).to.equal('results');
  });

  it('put a winning team on the podium together, and give the score', async () => {
    const visit = await headlessGame({ query: 'play=1&mode=football&bots=3&length=1' });
    visit.skipCountdown();
    for (const car of visit.state().cars) car.score = car.side === 0 ? 1 : 3;
    visit.playToResults();
    expect(visit.game.screen.title).to.equal('Orange wins 3–1');
    const steps = visit.game.screen.body[0].steps.map(({ driver, place }) => [driver.car, place]);
    expect(steps).to.have.deep.members([
      [1, 1],
      [3, 1],
    ]);
  });

  it('share the best knock-out within four seconds of one tap', async () => {
    const visit = await afterKnockout();
    await film(visit);
    expect([visit.screen(), visit.device.savedFiles.length]).to.eql(['results', 1]);
  });

  it('keep the video for another tap, if the first has grown too old', async () => {
    const visit = await afterKnockout();
    visit.device.isTapStale = true;
    await film(visit);
    expect([visit.screen(), visit.device.savedFiles.length]).to.eql(['video-ready', 0]);
    await visit.press('save-video');
    expect(visit.device.savedFiles).to.have.length(1);
  });

  it('send a dare at once, and sign it with a cleaned name once there is one', async () => {
    const { device, press, names } = await afterKnockout();
    expect(names()).not.to.include('sign');
    await press('share', 'sign');
    device.answer = ` <b>Mei</b>\n${'x'.repeat(50)}`;
    await press('sign', 'share');
    const signed = device.sharedLinks.map(
      (link) => decodeDare(new URL(link).searchParams.get('challenge')).name,
    );
    expect(signed).to.eql([undefined, '<b>Mei</b> xxxxxxxxx', '<b>Mei</b> xxxxxxxxx']);
    expect(names()).not.to.include('sign');
  });

  it('give everyone in a room the same awards, and show them a prize that is put on', async () => {
    const { network, host, guest } = await inAMatch();
    await network.runUntil(() => [host, guest].every(({ screen }) => screen() === 'results'));
    const [ours, theirs] = [host, guest].map(({ game }) =>
      game.screen.body[0].steps.map(({ award }) => award),
    );
    expect(ours).to.eql(theirs);
    expect(guest.game.services.matches.coverage.stats.isWhole).to.equal(true);
    await guest.press('wear');
    await network.run(200);
    await host.press('rematch');
    await network.runUntil(() => host.screen() === 'countdown');
    expect(host.session().lineup[guest.game.localCars[0]].look).to.include({ hat: 'party' });
  });
});
