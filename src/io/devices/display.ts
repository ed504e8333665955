import type { Box } from '../../control/input/targets';
import { ScreenLock } from './screen-lock';

const SAFE_AREA_STYLE = `position: fixed; visibility: hidden; pointer-events: none;
  inset: env(safe-area-inset-top) env(safe-area-inset-right)
    env(safe-area-inset-bottom) env(safe-area-inset-left)`;
const VIBRATION_MS = { lightest: 8, hardest: 60 };

const ignoreRefusal = (): void => undefined;

/** The phone's screen and what comes with it. Whatever a browser lacks or refuses is left out. */
export class DeviceDisplay {
  private readonly safeArea = document.createElement('div');
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly screenLock = new ScreenLock();
  private wantsFullscreen = false;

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

  keepAwake(on: boolean): void {
    this.screenLock.want(on);
  }

  /** Call it within every tap, for whatever a browser has refused outside one. */
  askAgain(): void {
    this.screenLock.askInTap();
    if (this.wantsFullscreen && !document.fullscreenElement) void this.askForFullscreen();
  }

  /** An iPhone has no fullscreen, though a page on its home screen needs none. */
  keepsToolbar(): boolean {
    return !document.fullscreenEnabled && matchMedia('(display-mode: browser)').matches;
  }

  /** Goes fullscreen and sideways. `onLeave` is called if the player then leaves fullscreen. */
  fillScreen(onLeave: () => void): void {
    this.wantsFullscreen = true;
    document.onfullscreenchange = () => document.fullscreenElement ?? onLeave();
    void this.askForFullscreen();
  }

  leaveFullscreen(): void {
    this.wantsFullscreen = false;
    document.onfullscreenchange = null;
    if (document.fullscreenElement) document.exitFullscreen().catch(ignoreRefusal);
  }

  private async askForFullscreen(): Promise<void> {
    await document.documentElement
      .requestFullscreen?.({ navigationUI: 'hide' })
      .catch(ignoreRefusal);
    // The tap that asked may have been on Cancel.
    if (!this.wantsFullscreen) return this.leaveFullscreen();
    await screen.orientation?.lock?.('landscape').catch(ignoreRefusal);
  }
}
