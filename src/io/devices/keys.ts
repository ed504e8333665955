import type { Controls } from '../../control/input/controls';

/** Shortcuts, and whatever else on the page has the focus, keep their keys. */
function isForThePage({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isInControl = target instanceof Element && !target.matches('html, body, canvas');
  return isInControl || ctrlKey || metaKey || altKey;
}

export function listenToKeys(controls: Controls): void {
  addEventListener('keydown', (event) => {
    if (isForThePage(event)) return;
    controls.expectInput();
    if (controls.keyboard.down(event)) event.preventDefault();
  });
  addEventListener('keyup', ({ code }) => {
    controls.expectInput();
    controls.keyboard.up(code);
  });
  // A window that has lost the focus never hears of a key's release.
  addEventListener('blur', () => {
    controls.expectInput();
    controls.keyboard.release();
  });
}
