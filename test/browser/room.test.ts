import { expect } from 'chai';
import { openGame, type Game } from './support';
import { hostRooms } from './support/rooms-site';
import { wear, type Wearer } from './vr/wearer';

const OF_ROOMS = /rooms|matchmake|^ws/;
const DRIVING_SPEED = 2;

/** Notes, in every frame, the speeds at which a person elsewhere is seen to drive. */
function watchRival({ page }: Game) {
  return page.evaluate(() => {
    const speeds = (window.rivalSpeeds = []);
    const look = () => {
      const { screen, cars } = canyonBumpers.state();
      const car = cars.find(({ driver }) => driver === 'remote');
      if (screen === 'playing' && car)
        speeds.push(car.vx * Math.sin(car.heading) + car.vz * Math.cos(car.heading));
      instruments.nextFrame(look);
    };
    look();
  });
}

async function resultOf(game: Game) {
  await game.untilScreen('results');
  const { tick, cars, room } = await game.state();
  const places = cars.map(({ name, score, x, z }) => ({ name, score, x, z }));
  return { tick, places, desyncs: room.desyncs };
}

describe('A room on the real server, with its host in a viewer', function () {
  this.bail(true);
  const asked: string[] = [];
  let askedAlone: string[];
  let server: Awaited<ReturnType<typeof hostRooms>>;
  let host: Wearer;
  let guest: Game;

  before(async () => {
    server = await hostRooms();
    host = await wear('webxr', {
      site: server,
      query: 'play=1&mode=duel&bots=0&length=1&seed=1&name=Mei',
      async prepare(page) {
        page.on('request', (request) => asked.push(request.url()));
        page.on('websocket', (socket) => asked.push(socket.url()));
      },
    });
    await host.skipCountdown();
    for (const control of ['pause', 'menu', 'friends']) await host.tap(control);
    askedAlone = [...asked];
    await host.tap('host');
    await host.untilScreen('lobby');
    const query = `room=${(await host.state()).room.code}&name=Bo`;
    guest = await openGame({ site: server, query, rasterise: false, sound: false });
    await guest.untilScreen('lobby');
    await host.until(() => canyonBumpers.state().room.players.length === 2);
  });
  after(async () => {
    try {
      await Promise.all([host?.close(), guest?.close()]);
    } finally {
      await server?.close();
    }
  });

  it('is asked for nothing by solo play', () => {
    expect(askedAlone.filter((url) => OF_ROOMS.test(url))).to.eql([]);
    expect(asked.filter((url) => OF_ROOMS.test(url))).not.to.be.empty;
  });

  it('plays a match that is started by gaze, and ends alike for both', async () => {
    await host.enterVr();
    await host.click();
    await host.untilScreen('lobby');
    await Promise.all([host, guest].map(watchRival));

    // The viewer's car drives itself forward, and the guest ends the duel by backing off the deck.
    await guest.page.keyboard.down('ArrowDown');
    await host.choose('start');
    const result = await resultOf(host);
    await guest.page.keyboard.up('ArrowDown');
    expect(await resultOf(guest)).to.eql({ ...result, desyncs: 0 });
    expect(result.desyncs).to.equal(0);
    expect(result.places.map(({ score }) => score)).to.have.members([0, 1]);
    expect(Math.max(...(await guest.page.evaluate(() => rivalSpeeds)))).to.be.above(DRIVING_SPEED);
    expect(Math.min(...(await host.page.evaluate(() => rivalSpeeds)))).to.be.below(-DRIVING_SPEED);
  });

  it("keeps a seat over a reload, where the server's own result is the same", async () => {
    await guest.reload();
    expect(await resultOf(guest)).to.eql(await resultOf(host));
    const { localCars, room } = await guest.state();
    expect([localCars, room.players]).to.eql([[1], ['Mei', 'Bo']]);
  });

  it('starts a rematch by gaze', async () => {
    const restarts = [host, guest].map((game) =>
      game.until(() => canyonBumpers.state().cars.every(({ score }) => score === 0)),
    );
    await Promise.all([host.choose('rematch'), ...restarts]);
    expect((await host.state()).vr).to.be.true;
  });
});
