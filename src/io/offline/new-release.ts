import { Refusal } from '../../control/words/message';
import { askWorker } from './worker-messages';

async function passStates(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  while (states.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
}

async function replaceWorker(): Promise<boolean> {
  const registration = await navigator.serviceWorker.ready;
  await registration.update().catch(() => undefined);
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return false;
  await passStates(worker, 'installing');
  if (worker.state === 'redundant') return false;
  if (!(await askWorker(worker, 'take-over'))) throw new Refusal({ key: 'room.closeTabs' });
  await passStates(worker, 'installed', 'activating');
  return worker.state === 'activated';
}

/** With no worker, the page may simply have been open since before the release. */
async function hasPageChanged(): Promise<boolean> {
  const entry = document.querySelector('script[src*="assets/main."]')?.getAttribute('src') ?? '';
  try {
    const response = await fetch(location.pathname, { cache: 'reload' });
    return response.ok && !(await response.text()).includes(entry);
  } catch {
    return false;
  }
}

/** Gives a reload only if that would bring another release, so it cannot go round in circles. */
export async function fetchNewRelease(): Promise<(() => void) | undefined> {
  const isKept = Boolean(navigator.serviceWorker?.controller);
  return (await (isKept ? replaceWorker() : hasPageChanged()))
    ? () => location.reload()
    : undefined;
}
