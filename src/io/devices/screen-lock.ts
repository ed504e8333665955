/** Keeps the screen lit. Safari grants its first lock only within a tap, and later ones freely. */
export class ScreenLock {
  private isWanted = false;
  private isAsking = false;
  private lock: WakeLockSentinel | undefined;

  /** Browsers drop the lock when the page is hidden, so ask again once it shows. */
  want(on: boolean): void {
    if (on === this.isWanted) return;
    this.isWanted = on;
    if (on) void this.ask();
    else this.release();
  }

  /** Call it within every tap. A player who tilts may never tap again, so the first one asks ahead. */
  askInTap(): void {
    if (this.isWanted || !this.lock) void this.ask();
  }

  private async ask(): Promise<void> {
    if (this.isAsking || this.lock?.released === false) return;
    this.isAsking = true;
    this.lock = (await navigator.wakeLock?.request('screen').catch(() => undefined)) ?? this.lock;
    this.isAsking = false;
    if (!this.isWanted) this.release();
  }

  private release(): void {
    if (this.lock?.released === false) this.lock.release().catch(() => undefined);
  }
}
