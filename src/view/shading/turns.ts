import type { Work } from '../../model/work';

const TURN_MILLISECONDS = 6;

let lastTurn: Promise<void> = Promise.resolve();

/** A timer would do, but a hidden tab gets only one a second. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Await it before each heavy step of loading: steps then get a task each, with frames between. */
export function takeTurn(): Promise<void> {
  return (lastTurn = lastTurn.then(nextTask));
}

/** Does work that can be paused, a few milliseconds to a turn. */
export async function inTurns<Result>(work: Work<Result>): Promise<Result> {
  let turnEnds = 0;
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < turnEnds) continue;
    await takeTurn();
    turnEnds = performance.now() + TURN_MILLISECONDS;
  }
}
