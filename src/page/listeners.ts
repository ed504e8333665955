import { openDroppedFiles } from '../control/menus/dropped-files';
import { checkTilt } from '../control/menus/screens/settings';
import { listenToKeys } from '../io/devices/keys';
import { listenToPointers } from '../io/devices/pointers';
import { listenForDrops } from '../io/page/file-drop';
import type { FrameLoop } from './frame-loop';
import type { Page } from './viewer';

function listenToPlayer({
  canvas,
  controls,
  game,
  view,
  viewer,
  sound,
  sensors,
  display,
}: Page): void {
  // Browsers grant sound, sensors, fullscreen and wake locks only within a tap's release or a key press.
  for (const type of ['pointerup', 'keydown']) {
    addEventListener(
      type,
      () => {
        sound.unlock();
        display.askAgain();
      },
      { capture: true },
    );
  }
  addEventListener('pointerup', () => checkTilt(game.services), { once: true });
  if (game.settings.steering === 'tilt') sensors.listen();

  listenToKeys(controls);
  listenToPointers(canvas, controls, {
    scale: () => view.gui.scale,
    isViewerButton: () => viewer.usesSensors && game.present().isInVr,
    swipe: (across, down) => controls.swipe(across, down),
  });
  listenForDrops((files) => void openDroppedFiles(game.services, files));
}

function listenToBrowser({ controls, game, view, soundtrack, display, addressBar }: Page): void {
  addressBar.listen(() => {
    game.obey('cancel');
    addressBar.setAway(game.screen.shape !== 'title');
  });
  display.onChange(() => view.fit());

  document.addEventListener('visibilitychange', () => {
    soundtrack.setHidden(document.hidden);
    if (!document.hidden) return view.invalidate();
    game.services.matches.pause();
    controls.release();
    display.keepAwake(false);
  });
}

/** The engine gives no frames without its context, so the menus run on the window's meanwhile. */
function listenToGraphics({ scene, game, view, viewer, soundtrack }: Page, loop: FrameLoop): void {
  const engine = scene.getEngine();
  let request = 0;
  function holdMatch(): void {
    cancelAnimationFrame(request);
    game.services.matches.pause();
    loop.showScreen();
    request = requestAnimationFrame(holdMatch);
  }

  engine.onContextLostObservable.add(() => {
    game.services.notices.add({ key: 'notice.graphicsLost' });
    soundtrack.setHidden(true);
    // A viewer would show nothing, not even the notice.
    viewer.exit();
    holdMatch();
  });
  engine.onContextRestoredObservable.add(() => {
    cancelAnimationFrame(request);
    game.services.notices.withdraw('notice.graphicsLost');
    soundtrack.setHidden(document.hidden);
    view.invalidate();
  });
}

/** Connects the browser's events to the game. */
export function listen(parts: Page, loop: FrameLoop): void {
  listenToPlayer(parts);
  listenToBrowser(parts);
  listenToGraphics(parts, loop);
}
