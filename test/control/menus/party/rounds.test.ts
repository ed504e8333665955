import { expect } from 'chai';
import { inALobby } from '../../../server/rooms/fake-network';
import { headlessGame, type HeadlessGame } from '../headless-game';

const legOf = ({ game }: HeadlessGame) => game.services.matches.coverage.booking.plan.leg;
const namesOf = ({ game }: HeadlessGame) => game.present().show.lineup.map(({ name }) => name);

/** Has a car, or its side, win whatever mode is on. */
function settleFor(state, winner: number) {
  if (state.stage !== 'playing') return;
  for (const car of state.cars) {
    if (car.side === state.cars[winner].side) car.score = 99;
    else if (state.setup.mode === 'survival') car.x = 99;
  }
  state.clockTicks = Math.min(state.clockTicks, 1);
}

describe('Party', () => {
  it('is what Play starts after the lesson: three briefed rounds, each with a replay, and one podium', async () => {
    const played = await headlessGame({ query: 'seed=4', settings: { lessonSeen: true } });
    const { game, device, press, text, state, screen } = played;
    await press('play');
    const [{ rounds }, rivals] = [legOf(played), namesOf(played)];
    for (const [index, { mode, arena }] of rounds.entries()) {
      expect(state().setup).to.include({ mode, arena });
      expect([device.arenaOnStage, namesOf(played)]).to.eql([arena, rivals]);
      expect(game.screen.hud.hint).to.include(`Round ${index + 1}/3`);
      expect(game.screen.hud.hintPicture).to.equal(`mode-${mode}`);
      played.advanceUntil(() => (settleFor(state(), 0), screen() === 'results'));
      expect(game.services.matches.coverage.replay).to.include({ mode, arena });
      expect(text().includes('You win the party!')).to.equal(index === 2);
      const prepared = device.arenaPrepared;
      await press('rematch');
      expect(device.arenaOnStage).to.equal(prepared);
    }
    expect(legOf(played)).to.deep.include({ index: 0, points: [] });
  });

  it("keeps the earlier rounds' points through a restart", async () => {
    const played = await headlessGame({ query: 'play=1&mode=party&bots=1&seed=1' });
    played.advanceUntil(() => (settleFor(played.state(), 1), played.screen() === 'results'));
    await played.press('rematch', 'restart');
    expect(legOf(played)).to.deep.include({ index: 1, points: [1, 2] });
  });

  it("is a room's default, where points follow their owner and only the whole party is a win", async () => {
    const { network, host, guest, code } = await inALobby(['Mei', 'Bo'], 'bots=0&length=1&seed=2');
    const wins = () => guest.party().roster.members.reduce((sum, { wins }) => sum + wins, 0);
    const toResults = async () => {
      await network.runUntil(() => host.screen() === 'countdown');
      await network.runUntil(() => host.screen() === 'results' && guest.screen() === 'results');
    };
    // Ends each round at once on the server; the clients then ask for its state.
    const room = network.rooms.get(code);
    const tick = room.tick.bind(room);
    room.tick = () => (room.phase === 'match' && settleFor(room['seating'].heat.state, 1), tick());
    await host.press('start');
    await toResults();
    network.crowd(code, ['Late']);
    await host.press('rematch');
    await toResults();
    expect(namesOf(guest).slice(0, 3)).to.eql(['Mei', 'Bo', 'Late']);
    expect([legOf(guest).points, wins()]).to.eql([[1, 2, 0, 0], 0]);
    await host.press('rematch');
    await toResults();
    expect(host.text()).to.include('Bo wins the party');
    expect(guest.text()).to.include('You win the party!');
    expect(wins()).to.equal(1);
  });
});

describe('Football in the menus', () => {
  it('and the pitch choose each other in free play', async () => {
    const { press, state, game } = await headlessGame({ query: 'screen=free-play' });
    await press('arena-pitch', 'play');
    expect(state().setup).to.include({ mode: 'football', arena: 'pitch' });
    game.services.matches.quit();
    await press('free-play', 'mode-hill', 'play');
    expect(state().setup).to.include({ mode: 'hill', arena: 'canyon' });
  });

  it('shows two teams, says whose side you are on, and calls a goal', async () => {
    const { game, state, text, advance, advanceUntil } = await headlessGame({
      query: 'play=1&mode=football&bots=3&seed=1',
    });
    expect(text()).to.include('You are Blue');
    advance(310);
    const { x, z } = state().goals[1];
    Object.assign(state().ball, { x: 0.9 * x, z: 0.9 * z, vx: x, vz: z, kicker: 2 });
    advanceUntil(() => state().cars[0].score > 0);
    const { standings, banner } = game.screen.hud;
    expect(standings.map(({ name, score, local }) => [name, score, local])).to.eql([
      ['Blue', 1, true],
      ['Orange', 0, false],
    ]);
    expect(banner).to.eql({ text: `${game.present().show.lineup[2].name} scores!`, tone: 'good' });
  });
});
