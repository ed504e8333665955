import type { TestPage } from '../../test/browser/support/test-page';
import { rush } from './pages';

const SAMPLE_BYTES = 2048;

interface Allocations {
  selfSize: number;
  children: Allocations[];
}

function bytesIn({ selfSize, children }: Allocations): number {
  return children.reduce((sum, child) => sum + bytesIn(child), selfSize);
}

async function scriptSecondsSoFar({ devtools }: TestPage): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN;
}

/** By the thread's own processor time, which waiting for a busy machine does not add to. */
export async function scriptMsPerFrame(
  opened: TestPage,
  serveFrames: () => Promise<unknown>,
): Promise<number> {
  const framesSoFar = (): Promise<number> => opened.page.evaluate(() => meter.frames);
  await opened.devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const [firstFrame, before] = [await framesSoFar(), await scriptSecondsSoFar(opened)];
  await serveFrames();
  const seconds = (await scriptSecondsSoFar(opened)) - before;
  const frames = (await framesSoFar()) - firstFrame;
  await opened.devtools.send('Performance.disable');
  return (1000 * seconds) / frames;
}

export async function garbageKilobytesPerFrame(opened: TestPage, frames: number): Promise<number> {
  await opened.devtools.send('HeapProfiler.startSampling', {
    samplingInterval: SAMPLE_BYTES,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await rush(opened, frames);
  const { profile } = await opened.devtools.send('HeapProfiler.stopSampling');
  return bytesIn(profile.head) / frames / 1000;
}
