import { startDownload } from '../models/early-downloads';

const MODELS = import.meta.webpackContext('../../../assets', {
  regExp:
    /^\.\/(world\/(canyon|life|skybox)|cast\/heads|props\/(extras|pickups|puff)|cars\/(skirt|cockpit|classic|dart|bruiser|beetle))\.obj$/,
});

const ARENA = import.meta.webpackContext('../../../assets', {
  regExp:
    /^\.\/(arenas\/canyon(\.obj|-deck-small\.webp)|world\/canyon\/(sky-small|strata)\.webp|cars\/numbers\.png)$/,
});

/** The models that every arena needs, by their paths under `assets/`. */
export const FIRST_MODELS = MODELS.keys().map((key) => key.slice('./'.length));

/**
 * Asks for them when only one script of their reader is still on its way. Any sooner they would hold
 * it back, and any later the link would stand idle.
 */
export function fetchFirstArt(): void {
  const links = document.querySelectorAll<HTMLLinkElement>('link[rel=preload][as=script]');
  const awaited = new Set([...links].map(({ href }) => href));
  const observer = new PerformanceObserver((arrivals) => {
    for (const { name } of arrivals.getEntries()) awaited.delete(name);
    if (awaited.size > 1) return;
    observer.disconnect();
    for (const key of MODELS.keys()) startDownload(String(MODELS(key)));
  });
  observer.observe({ type: 'resource', buffered: true });
}

/** The rest of what a first visit opens on, unless its link names another arena. */
export function fetchFirstArena(): void {
  if (/[?&]arena=(?!canyon)/.test(location.search)) return;
  for (const key of ARENA.keys()) startDownload(String(ARENA(key)));
}
