export { BLOCK_STORAGE } from './block-storage';
export { bundlePage } from './bundle-page';
export { closeChromium } from './chromium';
export { openGame, type Game } from './game';
export type { Picture } from './picture';
export { DIST, ROOT, hostSite, type Site } from './site';
export {
  LANDSCAPE,
  PORTRAIT,
  SMALL_PHONE,
  openPage,
  type PageOptions,
  type TestPage,
} from './test-page';
