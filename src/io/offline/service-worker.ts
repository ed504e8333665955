// Keeps one whole release on the device, and swaps it for the next only when no tab needs it.
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import type { WorkerRequest } from './worker-messages';

// TypeScript cannot load its worker library beside the DOM's, so this is the part in use.
interface LastingEvent extends MessageEvent<WorkerRequest> {
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(filter: { type: 'window'; includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'activate' | 'message', listener: (event: LastingEvent) => void): void;
};

const FILES = self.__WB_MANIFEST;
const ENTRY_SCRIPT = /^assets\/main\.\w+\.js$/;
const PAGE = 'index.html';

/** Mid-upload or behind a cache, a host can pair this worker with another release's page. */
async function belongsToRelease(request: Request, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (!new URL(request.url).pathname.endsWith(PAGE)) {
    // Some hosts answer for a missing file with a page.
    return !response.headers.get('Content-Type')?.startsWith('text/html');
  }
  const html = await response.clone().text();
  return FILES.some(({ url }) => ENTRY_SCRIPT.test(url) && html.includes(url));
}

async function answer({ data, ports }: LastingEvent): Promise<void> {
  const { pathname: home } = new URL(self.registration.scope);
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const gameTabs = tabs.filter(({ url }) => [home, home + PAGE].includes(new URL(url).pathname));
  const alone = gameTabs.length <= 1;
  ports[0].postMessage(alone);
  if (alone && data === 'take-over') void self.skipWaiting();
}

// One refused file fails the installation: the old release stays, and the browser tries later.
addPlugins([
  {
    cacheWillUpdate: async ({ request, response }) =>
      (await belongsToRelease(request, response)) ? response : null,
  },
]);
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });

// The tab of the first visit has lazy chunks still to load, maybe offline.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(answer(event)));
