import { expect } from 'chai';
import { livingRoom, TELEVISION } from '../../control/menus/party/living-room';
import { measureSharedView, TAG } from './shared-view';
import { PHONES, watcherOn } from './watched-match';

const DUEL_BOARD_BOTTOM = 76;

describe('The camera of a shared screen', () => {
  it("keeps every player's car and name in view through a brawl", async () => {
    expect((await measureSharedView(4, 'seed=1', [], 12)).inView).to.equal(1);
  });

  it("leaves the far player's name and boost clear of a duel's score", async () => {
    const { game, press, frame } = await livingRoom(2);
    await press('choose', 'mode-duel', 'start');
    frame(0.1);
    const { follow, project } = watcherOn(game, TELEVISION);
    follow();
    const tops = game
      .present()
      .show.picture.cars.map(({ x, z }) => project(x, TAG.metres, z).y - TAG.units);
    expect(Math.min(...tops)).to.be.above(DUEL_BOARD_BOTTOM);
  });

  it('comes close to cars that are together, and backs off no further than it must', async () => {
    const { game, start } = await livingRoom(2, { settings: { camera: 'chase' } });
    await start();
    const [one, other] = game.present().show.picture.cars;
    for (const window of [TELEVISION, ...PHONES]) {
      const { director, follow, project } = watcherOn(game, window);
      const distanceFor = (apart: number) => {
        Object.assign(one, { x: 3 - apart / 2, z: 0, vx: 0, vz: 0 });
        Object.assign(other, { x: 3 + apart / 2, z: 0, vx: 0, vz: 0 });
        director.cut();
        follow();
        return director.shot.distance;
      };
      expect(distanceFor(3)).to.be.below(0.7 * distanceFor(30));
      expect(project(one.x, 0, 0).x / window.width).to.be.within(0.15, 0.22);
      expect(project(other.x, 0, 0).x / window.width).to.be.within(0.78, 0.85);
    }
  });
});
