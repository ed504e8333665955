/** Adds the gamepads that are connected now. Plain http, and some frames, allow none. */
export function addGamepads(pads: Gamepad[]): void {
  try {
    for (const pad of navigator.getGamepads()) if (pad) pads.push(pad);
  } catch {
    // There are other ways to drive.
  }
}
