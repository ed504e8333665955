import { join } from 'node:path';
import { hostRooms } from '../../../test/browser/support/rooms-site';
import { DIST } from '../../../test/browser/support/site';
import { allFiles, kilobytesOf } from '../bytes';
import { openMetered } from '../pages';

/** What a page fetches between the Friends screen and a lobby, and every other chunk of the rooms'. */
export async function kilobytesForRooms(): Promise<number> {
  const site = await hostRooms();
  try {
    const game = await openMetered({ site, query: 'screen=friends', sound: false });
    const files = allFiles().filter((file) => file.startsWith(join(DIST, 'assets/rooms-')));
    await game.locate('host');
    await game.page.waitForLoadState('networkidle');
    game.page.on('request', (request) => {
      if (request.method() === 'GET') files.push(join(DIST, new URL(request.url()).pathname));
    });
    await game.tap('host');
    await game.untilScreen('lobby');
    await game.close();
    return kilobytesOf(files);
  } finally {
    await site.close();
  }
}
