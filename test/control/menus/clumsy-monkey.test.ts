import { expect } from 'chai';
import { CHALLENGES, starsEarned } from '../../../src/control/menus/cup/challenges';
import { challengeScore } from '../../../src/control/formats/links/score';
import { createRandom, randomItem } from '../../../src/model/random';
import { FakeDevice, tinyCar } from './fake-ports';
import { headlessGame, settle, type HeadlessGame } from './headless-game';

const SEEDS = [1, 2, 3, 4, 5, 6];
const STEPS = 250;
/** What gives a thing up on purpose. The monkey only slips. */
const DELIBERATE = /^(delete|vr|record-video|save-file|import|pick-files)/;
const WAYS_IN = [['play'], ['cup', 'daily', 'play'], ['cup', CHALLENGES[0].id, 'play']];

async function stumble(seed: number, slipped: Set<string>) {
  const random = createRandom(seed);
  const pick = <T>(items: readonly T[]) => randomItem(random, items);
  const device = new FakeDevice();
  device.cars.set('comet', tinyCar('comet'));
  const open = () => headlessGame({ device, query: `length=1&mode=duel&seed=${seed}` });
  let visit: HeadlessGame = await open();
  const owed = { stars: {}, daily: {}, kept: 0, lastMatch: undefined };
  const coverage = () => visit.game.services.matches.coverage;
  const safeNames = () => visit.names().filter((name) => !DELIBERATE.test(name));

  /** Notes what the player is owed from the deciding tick on. */
  function decide() {
    if (!visit.game.isDriving || visit.state().cars.length < 2) return;
    visit.throwOff(
      (id) => id > 0,
      () => visit.state().stage === 'finished',
    );
    const { stakes } = coverage().booking;
    if (stakes.kind === 'cup')
      owed.stars[stakes.challenge.id] = starsEarned(stakes.challenge, visit.state(), 0);
    if (stakes.kind === 'daily') owed.daily[stakes.date] = challengeScore(visit.state(), 0);
    owed.lastMatch = { ...visit.state().setup, winner: visit.state().winner };
  }

  async function doubleTap() {
    const name = pick(safeNames());
    if (!name || (name === 'menu' && visit.screen() === 'paused')) return;
    const spot = visit.locate(name);
    await visit.press(name);
    const { visit: after } = visit.game;
    visit.touch(spot).lift();
    await settle();
    expect(visit.game.visit, `after a double tap on ${name}`).to.equal(after);
  }

  const SLIPS = {
    back: () => visit.game.obey('cancel'),
    doubleTap,
    restart: () => visit.type('KeyR'),
    latePedal: () => visit.game.screen.actions[0]?.disabled && visit.type('Space'),
    async reload() {
      visit = await open();
    },
  };

  async function slip() {
    const [name, slipUp] = pick(Object.entries(SLIPS));
    const before = coverage();
    const { stage, tick } = visit.state();
    await slipUp();
    slipped.add(`${name} on ${stage}`);
    if (!before || stage !== 'playing' || name === 'reload' || coverage() === before) return;
    visit.game.obey('undo');
    expect(coverage(), `the match after ${name}`).to.equal(before);
    expect(visit.state().tick).to.equal(tick);
  }

  const deeds = [
    slip,
    slip,
    decide,
    () => visit.advance(pick([20, 140, 320])),
    () => visit.press(...[pick(safeNames()) ?? []].flat()),
    () => visit.screen() === 'title' && visit.press(...pick(WAYS_IN)),
  ];
  for (let step = 0; step < STEPS; step++) {
    await pick(deeds)();
    await settle();
    visit.frame(0.01);
    const { stars, daily } = visit.game.services.saves.progress;
    for (const id in owed.stars) expect(stars[id], id).to.be.at.least(owed.stars[id]);
    for (const date in owed.daily) expect(daily[date], date).to.be.at.least(owed.daily[date]);
    expect([device.cars.size, device.faults]).to.eql([1, []]);
    expect(device.replays.size, 'kept replays').to.be.at.least(owed.kept);
    owed.kept = device.replays.size;
    if (owed.lastMatch) {
      const newest = [...device.recentReplays.values()].at(-1);
      expect(newest, 'the last replay').to.include({
        mode: owed.lastMatch.mode,
        arena: owed.lastMatch.arena,
        winner: owed.lastMatch.winner,
      });
      owed.lastMatch = undefined;
    }
  }
}

describe('A monkey that slips', () => {
  it('loses no match, star, score, replay or car to Back, a double tap, Restart or a reload', async () => {
    const slipped = new Set<string>();
    for (const seed of SEEDS) {
      await stumble(seed, slipped).catch((cause) => {
        throw new Error(`Seed ${seed}: ${cause}`, { cause });
      });
    }
    const slips = ['back', 'doubleTap', 'restart', 'reload'];
    expect([...slipped]).to.include.members(
      slips.flatMap((name) => [`${name} on playing`, `${name} on finished`]),
    );
  });
});
