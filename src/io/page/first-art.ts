import { startDownload } from '../models/early-downloads';

/** From index.html, which knows their hashed names. */
declare function preloadScripts(part: 'game'): void;

const FILES = import.meta.webpackContext('../../../assets', {
  regExp:
    /^\.\/(world\/(canyon|life|skybox)|cast\/heads|props\/(extras|pickups|puff)|cars\/(skirt|cockpit|classic|dart|bruiser|beetle))\.obj$/,
});

/** The models that every arena needs, by their paths under `assets/`. */
export const FIRST_MODELS = FILES.keys().map((key) => key.slice('./'.length));

/**
 * Starts their downloads while the code that reads them is on its way. The game's own scripts follow
 * when one file is left: any sooner they would hold the reading back, and any later the link would idle.
 */
export function fetchFirstArt(loader: Promise<unknown>): void {
  const urls = FILES.keys().map((key) => String(FILES(key)));
  urls.forEach(startDownload);
  const links = document.querySelectorAll<HTMLLinkElement>('link[rel=preload][as=script]');
  const addresses = [...links, ...urls.map((url) => new URL(url))];
  const awaited = new Set(addresses.map(({ href }) => href));
  const observer = new PerformanceObserver((arrivals) => {
    for (const { name } of arrivals.getEntries()) awaited.delete(name);
    if (awaited.size > 1) return;
    observer.disconnect();
    preloadScripts('game');
  });
  observer.observe({ type: 'resource', buffered: true });
  // From then on, the loader has asked for them itself.
  loader.then(() => observer.disconnect()).catch(() => undefined);
}
