import { createAssets } from '../io/assets';
import { fetchFirstArena, FIRST_MODELS } from '../io/page/first-art';
import { loadFonts } from '../io/page/fonts';
import { loadingScreen } from '../io/page/loading-screen';

/** Shares of the progress bar. */
const SHARES = { reader: 0.25, game: 0.35, art: 0.4 };

/** Reads the first models while the rest of the game downloads, so neither link nor processor idles. */
export async function loadGame(): Promise<void> {
  let scripts = SHARES.reader;
  const assets = createAssets((loaded, requested) =>
    loadingScreen.progress(scripts + (SHARES.art * loaded) / requested),
  );
  const game = import(/* webpackChunkName: "game" */ './open-game');
  assets.readAhead(FIRST_MODELS);
  fetchFirstArena();
  void loadFonts('en');
  const { openGame } = await game;
  scripts += SHARES.game;
  await openGame(assets);
}
