import { expect } from 'chai';
import { chaser } from '../../../src/control/bots/chaser';
import { decodeReplay, encodeReplay } from '../../../src/control/formats/replay/replay-file';
import type { Player } from '../../../src/control/session/plan';
import { idleCommand } from '../../../src/model/command';
import { openSolo } from '../../../tools/balance/solo';
import { headlessGame } from '../menus/headless-game';

const PLAN = {
  mode: 'brawl',
  arena: 'canyon',
  bots: 4,
  difficulty: 'easy',
  seed: 3,
  body: 'classic',
  pickups: false,
  length: 25,
} as const;

async function seatedIn(cars: number[], plan = {}) {
  const visit = await headlessGame();
  const players = cars.map((car, paint): Player => ({
    car,
    paint,
    name: '',
    body: 'dart',
    driver: 'local',
  }));
  await visit.game.services.matches.start({ ...PLAN, ...plan }, { kind: 'free' }, players);
  return visit;
}

describe('A player in seat 3', () => {
  it('starts at the front, and drives that car and no other', async () => {
    const { game, state, touch, advance, skipCountdown } = await seatedIn([3]);
    expect(game.present().show).to.deep.include({ followedCar: 3, localCars: [3] });
    expect(state().cars[3].z).to.equal(Math.min(...state().cars.map(({ z }) => z)));
    skipCountdown();
    touch('back');
    advance(5);
    expect(
      state()
        .cars.filter(({ throttle }) => throttle === -1)
        .map(({ id }) => id),
    ).to.eql([3]);
  });

  it('plays a whole match, through to its results and its replay', async () => {
    const { game, state, text, press, frame, win } = await seatedIn([3], {
      mode: 'survival',
      length: 2,
    });
    win();
    expect(state().winner).to.equal(3);
    expect(text()).to.contain('You win!');
    const rows = game.screen.body[0].steps.filter(({ driver }) => driver.local);
    expect(rows.map(({ driver, place }) => [driver.name, place])).to.eql([['You', 1]]);
    frame(10);
    expect(game.screen.exhibit).to.include({ confetti: true });
    expect(game.screen.exhibit.entrants[0]).to.include({ name: '', body: 'dart' });

    await press('replay');
    const replay = decodeReplay(encodeReplay(game.services.screens.route.replay));
    expect(replay).to.include({ localCar: 3, winner: 3 });
    expect(replay.figures[3].score).to.equal(state().cars[3].score);
    expect(game.present().show.followedCar).to.equal(3);
  });

  it('is the one whose stars and score are saved', async () => {
    const { game, win } = await headlessGame();
    const player = { car: 3, paint: 0, name: '', body: 'classic', driver: 'local' } as const;
    const stakes = { kind: 'daily', date: '2026-06-15' } as const;
    await game.services.matches.start({ ...PLAN, mode: 'survival', length: 1 }, stakes, [player]);
    win();
    expect(game.services.saves.progress.daily[stakes.date]).to.be.above(1000);
  });
});

describe("A seat's driver", () => {
  it('can change in mid-match, from a person to a bot and back', () => {
    const session = openSolo(PLAN);
    const asked = new Set<number>();
    const hands = (car: number) => (asked.add(car), idleCommand());
    session.advance(300, hands);
    session.handOver(0, 'bot');
    session.handOver(2, 'local');
    asked.clear();
    session.advance(30, hands);
    expect([[...asked], session.localCars, session.followedCar]).to.eql([[2], [2], 2]);
    expect(session.state.cars[0].throttle).not.to.equal(0);
    expect(session.state.cars[2].throttle).to.equal(0);
  });

  it('can leave the match to a bot, and still pause it and see the results', async () => {
    const { game, state, names, text, press, advance, playToResults } = await seatedIn([2]);
    advance(400);
    game.services.matches.session.handOver(2, 'bot');
    advance(1);
    expect(names())
      .to.include('pause')
      .and.not.include.members(['forward'])
      .and.not.include('skip');
    await press('pause');
    advance(10);
    expect(state().tick).to.equal(401);
    await press('resume');
    playToResults();
    expect(text()).to.contain('You');
  });

  it('must have a seat of its own', async () => {
    for (const cars of [[7], [1, 1]]) {
      expect((await seatedIn(cars)).device.faults.join()).to.contain('seats of their own');
    }
  });

  it('that is elsewhere keeps the match from pausing, and holds it only until a bot takes over', () => {
    const session = openSolo(PLAN);
    const player = chaser(0);
    const hands = (_, state) => player(state);
    session.advance(320, hands);
    session.handOver(1, 'remote');
    session.setPaused(true);
    expect(session).to.include({ canPause: false, canRestart: false });
    session.advance(500, hands);
    expect(session.state.tick).to.equal(320);
    expect(session.picture.seconds).to.be.within(3.3, 3.8);
    session.handOver(1, 'bot');
    session.advance(100, hands);
    expect(session.state.tick).to.be.above(450);
    expect(session.picture.seconds).to.equal(session.state.tick / 100);
  });
});
