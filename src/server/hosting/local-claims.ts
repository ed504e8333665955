import type { Claims } from './codes';

/** One number for each code. Colyseus's own presence would keep a kilobyte and a timer for each. */
export class LocalClaims implements Claims {
  /** In whole seconds, and in the order in which they run out. */
  private readonly expiries = new Map<string, number>();

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** 1 for the first claim, and 2 for any later one. */
  hincrbyex(key: string, _field: string, _by: number, seconds: number): Promise<number> {
    this.forgetOld();
    const wasClaimed = this.expiries.delete(key);
    this.expiries.set(key, Math.ceil(this.now() / 1000 + seconds));
    return Promise.resolve(wasClaimed ? 2 : 1);
  }

  exists(key: string): Promise<boolean> {
    this.forgetOld();
    return Promise.resolve(this.expiries.has(key));
  }

  private forgetOld(): void {
    for (const [key, expiry] of this.expiries) {
      if (expiry > this.now() / 1000) return;
      this.expiries.delete(key);
    }
  }
}
