import type { Controls } from '../../control/input/controls';

/** Layout units of swipe for each pixel, line or page that a wheel turns. */
const WHEEL_STEPS = [0.35, 12, 120];

export interface PointerScreen {
  /** CSS pixels to a layout unit. */
  scale(): number;
  /** In a viewer with no WebXR, a touch anywhere is the viewer's button. */
  isViewerButton(): boolean;
  swipe(across: number, down: number): void;
}

/** Hands touches and the mouse to the controls. */
export function listenToPointers(
  canvas: HTMLElement,
  controls: Controls,
  screen: PointerScreen,
): void {
  const { fingers, focus } = controls;
  function listen(
    type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
    handle: (id: number, x: number, y: number) => void,
  ): void {
    canvas.addEventListener(type, ({ pointerId, offsetX, offsetY, button }) => {
      // A mouse is up only when its last button is, and that may be any of them.
      if (type === 'pointerdown' && button > 0) return;
      controls.expectInput();
      handle(pointerId, offsetX / screen.scale(), offsetY / screen.scale());
    });
  }

  // A touch stays what it began as, even if the phone is stood upright meanwhile.
  let buttonId: number | undefined;
  function lift(id: number, asButton: () => void, asFinger: () => void): void {
    if (id !== buttonId) return asFinger();
    buttonId = undefined;
    asButton();
  }

  listen('pointerdown', (id, x, y) => {
    focus.visible = false;
    if (!screen.isViewerButton()) return fingers.down(id, x, y);
    buttonId = id;
    controls.pressViewerButton();
  });
  listen('pointermove', (id, x, y) => fingers.move(id, x, y));
  listen('pointerup', (id) =>
    lift(
      id,
      () => controls.liftViewerButton(),
      () => fingers.up(id),
    ),
  );
  listen('pointercancel', (id) =>
    lift(
      id,
      () => controls.release(),
      () => fingers.cancel(id),
    ),
  );

  // A touch is captured anyway; a mouse let go outside the window would stay down.
  canvas.addEventListener('pointerdown', ({ isTrusted, pointerId }) => {
    if (isTrusted) canvas.setPointerCapture(pointerId);
  });
  // Android would buzz at a held pedal, and a tap's click would land on the dialog that it opened.
  for (const type of ['touchstart', 'touchend']) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      screen.swipe(0, event.deltaY * WHEEL_STEPS[event.deltaMode]);
    },
    { passive: false },
  );
}
