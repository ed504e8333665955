import { NAME_METRES_ABOVE } from '../../../src/view/cars/car-space';
import { livingRoom, TELEVISION } from '../../control/menus/party/living-room';
import { FRAME_SECONDS, watcherOn } from './watched-match';

/** A car's reach from its middle, and the top of the name over it. */
const CAR_METRES = 1.2;
export const TAG = { metres: NAME_METRES_ABOVE, units: 42 };

/** Watches bots drive for a couch. The shares are of frames, and are about all of its cars at once. */
export async function measureSharedView(
  people: number,
  query: string,
  choices: string[],
  seconds: number,
) {
  const room = await livingRoom(people, { query: `autopilot=1&${query}` });
  await room.press('choose', ...choices);
  await room.start();
  const watcher = watcherOn(room.game, TELEVISION);
  const { cars } = room.game.present().show.picture;
  const sums = { frames: 0, inView: 0, uncovered: 0, metres: 0 };
  for (; sums.frames < seconds / FRAME_SECONDS && room.game.isDriving; sums.frames++) {
    room.frame(FRAME_SECONDS);
    watcher.follow();
    if (!room.game.isDriving) break;
    const driving = cars.slice(0, people).filter(({ phase }) => phase === 'driving');
    const isWhole = ({ x, z }) =>
      [-CAR_METRES, CAR_METRES].every(
        (by) => watcher.isOnScreen(x + by, 0, z + by) && watcher.isOnScreen(x - by, 0, z + by),
      ) && watcher.project(x, TAG.metres, z).y > TAG.units;
    sums.inView += Number(driving.every(isWhole));
    sums.uncovered += Number(driving.every(({ x, z }) => !watcher.isCovered(x, 0, z)));
    sums.metres += watcher.director.shot.distance;
  }
  const { frames, inView, uncovered, metres } = sums;
  return {
    frames,
    inView: inView / frames,
    uncovered: uncovered / frames,
    metres: metres / frames,
  };
}
