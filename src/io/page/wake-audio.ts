/**
 * A page's first audio context waits for the browser to start its sound service, some tenths of a
 * second. This one has the wait while the scripts download, and spares the player's first tap.
 */
export function wakeAudio(): void {
  try {
    new AudioContext().close().catch(() => undefined);
  } catch {
    // The game plays on without Web Audio.
  }
}
