// The page's entry point. It stays small, so that it can report a game that fails to arrive.
import { fetchFirstArt } from './io/page/first-art';
import { loadingScreen } from './io/page/loading-screen';
import { wakeAudio } from './io/page/wake-audio';

loadingScreen.progress(0);
// index.html has read the link. A pad must fetch nothing of the game's.
if (document.documentElement.dataset.page === 'pad') {
  const { openPad } = await import(/* webpackChunkName: "pad" */ './page/open-pad');
  await openPad();
} else {
  const loader = import(/* webpackChunkName: "loader" */ './page/load-game');
  fetchFirstArt();
  wakeAudio();
  await (await loader).loadGame();
}
