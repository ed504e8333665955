import type { Box } from '../../control/input/targets';

const SAFE_AREA_STYLE = `position: fixed; visibility: hidden; pointer-events: none;
  inset: env(safe-area-inset-top) env(safe-area-inset-right)
    env(safe-area-inset-bottom) env(safe-area-inset-left)`;
const VIBRATION_MS = { lightest: 8, hardest: 60 };

const ignoreRefusal = (): void => undefined;

/** The phone's screen and what comes with it. Whatever a browser lacks or refuses is left out. */
export class DeviceDisplay {
  private readonly safeArea = document.createElement('div');
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private wakeLock: Promise<WakeLockSentinel | void> | undefined;

  constructor(private readonly canvas: HTMLElement) {
    this.safeArea.style.cssText = SAFE_AREA_STYLE;
    document.body.append(this.safeArea);
  }

  windowShape(): { width: number; height: number; safe: Box } {
    const { clientWidth, clientHeight } = this.canvas;
    const { left, top } = this.canvas.getBoundingClientRect();
    const { x, y, width, height } = this.safeArea.getBoundingClientRect();
    return {
      width: clientWidth || 1,
      height: clientHeight || 1,
      safe: { x: x - left, y: y - top, width, height },
    };
  }

  prefersReducedMotion(): boolean {
    return this.reducedMotion.matches;
  }

  onChange(listener: () => void): void {
    // Turning a phone right over moves its notch and leaves its size.
    const observer = new ResizeObserver(listener);
    observer.observe(this.canvas);
    observer.observe(this.safeArea);
    screen.orientation?.addEventListener('change', listener);
    this.reducedMotion.addEventListener('change', listener);
  }

  vibrate(strength: number): void {
    // Chrome logs an error for a vibration before the first tap.
    if (navigator.userActivation?.hasBeenActive === false) return;
    navigator.vibrate?.(
      Math.round(Math.max(VIBRATION_MS.lightest, VIBRATION_MS.hardest * strength)),
    );
  }

  /** Browsers drop the lock when the page is hidden, so ask again once it shows. */
  keepAwake(on: boolean): void {
    if (on === (this.wakeLock !== undefined)) return;
    void this.wakeLock?.then((lock) => lock?.release()).catch(ignoreRefusal);
    this.wakeLock = on
      ? (navigator.wakeLock?.request('screen').catch(ignoreRefusal) ?? Promise.resolve())
      : undefined;
  }

  /** Goes fullscreen and sideways. `onLeave` is called if the player then leaves fullscreen. */
  async fillScreen(onLeave: () => void): Promise<void> {
    await document.documentElement
      .requestFullscreen?.({ navigationUI: 'hide' })
      .catch(ignoreRefusal);
    document.onfullscreenchange = () => document.fullscreenElement ?? onLeave();
    await screen.orientation?.lock?.('landscape').catch(ignoreRefusal);
  }

  leaveFullscreen(): void {
    document.onfullscreenchange = null;
    if (document.fullscreenElement) document.exitFullscreen().catch(ignoreRefusal);
  }
}
