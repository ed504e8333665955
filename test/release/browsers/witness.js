// Runs before the game's scripts, and posts what it saw: two instants of a match, or a problem.
(async () => {
  const COUNTDOWN_TICKS = 400;
  const TICKS_BETWEEN = 60;
  const testify = (testimony) =>
    fetch('/testimony', { method: 'POST', body: JSON.stringify(testimony) });
  const complain = (...parts) => testify({ problem: parts.join(' ') });

  // Firefox may turn a preload down, which is only a hint. The server notes any file that is missing.
  const isHint = ({ target }) => target.rel === 'preload';
  addEventListener(
    'error',
    (event) => isHint(event) || complain(event.message ?? event.target.outerHTML),
    true,
  );
  addEventListener('unhandledrejection', (event) => complain(event.reason));
  console.error = complain;

  async function frameWhen(isDue) {
    do {
      // Asking from a task puts this callback after the game's, while the canvas holds its picture.
      await new Promise((done) => setTimeout(() => requestAnimationFrame(done)));
      if (document.getElementById('loading')?.dataset.state === 'failed') {
        throw new Error(document.getElementById('cause').textContent);
      }
    } while (!isDue());
  }

  async function sightingAfter(ticks) {
    const due = window.canyonBumpers.state().tick + ticks;
    // Of one size, since the game may change its resolution between two sightings.
    const copy = Object.assign(document.createElement('canvas'), { width: 640, height: 360 });
    const pen = copy.getContext('2d', { willReadFrequently: true });
    await frameWhen(() => {
      // Reading every frame keeps Firefox from queueing minutes of work for a software renderer.
      pen.drawImage(document.getElementById('game'), 0, 0, copy.width, copy.height);
      const { screen, tick } = window.canyonBumpers.state();
      return screen !== 'playing' || tick >= due;
    });
    return { state: window.canyonBumpers.state(), png: copy.toDataURL().split(',')[1] };
  }

  await frameWhen(() => window.canyonBumpers);
  window.canyonBumpers.advance(COUNTDOWN_TICKS);
  testify({ sightings: [await sightingAfter(TICKS_BETWEEN), await sightingAfter(TICKS_BETWEEN)] });
})();
