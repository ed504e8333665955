import { startDownload } from '../models/early-downloads';

/** The heaviest models that every arena needs. They keep the link busy while the scripts start. */
const FIRST_ART = import.meta.webpackContext('../../../assets', {
  regExp: /^\.\/(world\/canyon|cast\/heads|cars\/(classic|dart|bruiser|beetle))\.obj$/,
});

/**
 * Asks for them when only one of the game's scripts is still on its way. Any sooner they would hold
 * the scripts back, and any later the link would stand idle.
 */
export function fetchFirstArt(): void {
  const links = document.querySelectorAll<HTMLLinkElement>('link[rel=preload][as=script]');
  const awaited = new Set([...links].map(({ href }) => href));
  const observer = new PerformanceObserver((arrivals) => {
    for (const { name } of arrivals.getEntries()) awaited.delete(name);
    if (awaited.size > 1) return;
    observer.disconnect();
    for (const key of FIRST_ART.keys()) startDownload(String(FIRST_ART(key)));
  });
  observer.observe({ type: 'resource', buffered: true });
}
