import { DARE_PARAMETER } from '../../control/formats/links/dare';
import { askWorker } from './worker-messages';

interface UpdateListener {
  /**
   * A newer release is on the device, and no other tab needs the old one. Calling `apply` reloads
   * the page into it, so wait for a moment between matches. If another tab has opened by then,
   * `apply` does nothing, and this is called again once that tab has closed.
   */
  onUpdateReady(apply: () => void): void;
}

/** The player is back on the title by now, so a link must not start its match again. */
function reloadToTitle(): void {
  const url = new URL(location.href);
  for (const name of ['play', 'screen', DARE_PARAMETER]) url.searchParams.delete(name);
  history.replaceState(null, '', url);
  location.reload();
}

/** Follows one registration's updates on behalf of this tab. */
class Updates {
  private stage: 'none' | 'offered' | 'applying' = 'none';
  private controller = navigator.serviceWorker.controller;

  constructor(
    private readonly registration: ServiceWorkerRegistration,
    private readonly listener: UpdateListener,
  ) {}

  watch(): void {
    const offer = (): void => void this.offerIfAlone();
    const followInstallation = (): void =>
      this.registration.installing?.addEventListener('statechange', offer);
    this.registration.addEventListener('updatefound', followInstallation);
    navigator.serviceWorker.addEventListener('controllerchange', () => this.onNewController());
    // Closing another tab or window is what brings the player back to this one.
    window.addEventListener('focus', offer);
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) return;
      offer();
      this.lookForRelease();
    });
    window.addEventListener('online', () => this.lookForRelease());
    followInstallation();
    offer();
  }

  /** An installed app can stay open for weeks, and browsers look by themselves only on a load. */
  private lookForRelease(): void {
    this.registration.update().catch(() => undefined);
  }

  private async offerIfAlone(): Promise<void> {
    const { waiting, active } = this.registration;
    if (!waiting || !active || !(await askWorker(waiting, 'am-i-alone'))) return;
    if (this.stage !== 'none') return;
    this.stage = 'offered';
    this.listener.onUpdateReady(() => void this.apply());
  }

  private async apply(): Promise<void> {
    const { waiting } = this.registration;
    if (!waiting) return reloadToTitle();
    this.stage = 'applying';
    if (!(await askWorker(waiting, 'take-over'))) this.stage = 'none';
  }

  private onNewController(): void {
    const isFirstInstallation = this.controller === null;
    this.controller = navigator.serviceWorker.controller;
    // The listener is asked again, since a match may have begun during the swap.
    if (this.stage === 'applying' || !isFirstInstallation)
      this.listener.onUpdateReady(reloadToTitle);
  }
}

/**
 * Stores the whole game on the device, in the background. Call it once play can begin, so that it
 * does not compete with the first load. Where browsers allow no service worker (plain http, a
 * self-signed certificate, some private windows) the game simply stays online.
 */
export function keepOffline(listener: UpdateListener): void {
  if (!HAS_SERVICE_WORKER) return;
  const register = async (): Promise<void> => {
    const registration = await navigator.serviceWorker.register('service-worker.js');
    new Updates(registration, listener).watch();
  };
  register().catch(() => undefined);
}
