// The page's entry point. It stays small, so that it can report a game that fails to arrive.
import { loadingScreen } from './io/page/loading-screen';

loadingScreen.progress(0);
const { openGame } = await import(/* webpackChunkName: "game" */ './page/open-game');
await openGame();
