export { bundlePage } from './bundle-page';
export { closeChromium } from './chromium';
export { openGame, type Game } from './game';
export type { Picture } from './picture';
export { DIST, ROOT, hostSite, type Site } from './site';
export { LANDSCAPE, PORTRAIT, openPage, type PageOptions, type TestPage } from './test-page';
