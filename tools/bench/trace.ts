import { sharedChromium } from '../../test/browser/support/chromium';
import type { TestPage } from '../../test/browser/support/test-page';

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
const MARK = 'benchmark';

/** Times are in microseconds: `dur` by the clock, and `tdur` by the thread's processor time. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  tdur?: number;
  args?: { data?: { message?: string } };
}

export interface Span {
  ms: number;
  processorMs: number;
}

/** Each task, or each animation frame's script, on the page's main thread during `work`. */
export async function spansOf(
  { page }: TestPage,
  kind: 'RunTask' | 'FireAnimationFrame',
  work: () => Promise<unknown>,
): Promise<Span[]> {
  const browser = await sharedChromium();
  await browser.startTracing(page, { categories: CATEGORIES });
  await page.evaluate((mark) => console.timeStamp(mark), MARK);
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const main = events.find(({ args }) => args?.data?.message === MARK);
  if (!main) throw new Error("The trace does not show the page's main thread.");
  return events
    .filter(({ name, pid, tid }) => name === kind && pid === main.pid && tid === main.tid)
    .map(({ dur = 0, tdur = 0 }) => ({ ms: dur / 1000, processorMs: tdur / 1000 }));
}
