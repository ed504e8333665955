const MINUTE_MS = 60_000;

/** Counts what each address does, and forgets them all every minute. */
export class Allowance {
  private readonly spent = new Map<string, number>();
  private since = -Infinity;

  constructor(
    private readonly perMinute: number,
    private readonly now: () => number = () => performance.now(),
  ) {}

  /** False if the address has none left. */
  take(address: string): boolean {
    this.forgetOld();
    const spent = this.spent.get(address) ?? 0;
    if (spent >= this.perMinute) return false;
    this.spent.set(address, spent + 1);
    return true;
  }

  giveBack(address: string): void {
    const spent = this.spent.get(address);
    if (spent) this.spent.set(address, spent - 1);
  }

  forgetOld(): void {
    if (this.now() - this.since < MINUTE_MS) return;
    this.spent.clear();
    this.since = this.now();
  }
}
