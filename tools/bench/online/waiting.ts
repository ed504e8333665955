import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 180_000;
const POLL_MS = 10;

/** Gives up in the end, so that the benchmark always stops by itself. */
export async function until(isDone: () => unknown, pollMs = POLL_MS): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isDone())) {
    if (performance.now() > deadline) throw new Error(`Never true: ${isDone}`);
    await sleep(pollMs);
  }
}

/** Runs `count` jobs side by side. */
export function together<T>(count: number, job: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => job(index)));
}
