import type { TestPage } from './test-page';

/** In degrees: `yaw` to the right, `pitch` upward, `tilt` toward the right shoulder. */
export interface HeadPose {
  yaw?: number;
  pitch?: number;
  tilt?: number;
}

/** The head and the one button of a page that was opened with `cardboard: true`. */
export function viewerOn({ page, frames }: TestPage) {
  async function send(...types: string[]) {
    await page.evaluate((list) => emulatedViewer.sendButtonEvents(list), types);
    await frames();
  }

  return {
    async head(pose: HeadPose) {
      await page.evaluate((angles) => emulatedViewer.turnHead(angles), pose);
      await frames();
    },
    press: () => send('selectstart'),
    release: () => send('select', 'selectend'),
    /** A press and release within one frame. */
    click: () => send('selectstart', 'select', 'selectend'),
    /** Ends the session from outside the game, as the back button does. */
    async exit() {
      await page.evaluate(() => emulatedViewer.end());
      await frames();
    },
    refuseSessions: (errorName = 'NotSupportedError') =>
      page.evaluate((name) => emulatedViewer.refuse(name), errorName),
    allowSessions: () => page.evaluate(() => emulatedViewer.refuse(undefined)),
  };
}
