import type { Page } from 'playwright-core';
import { openGame, type Game, type PageOptions } from '../support';
import type { HeadPose } from '../support/viewer';
import { orientationOf } from '../../control/input/phone-pose';

export const PRACTICE = 'play=1&bots=0&seed=1&clock=manual';
export const DUEL = 'play=1&mode=duel&seed=1&clock=manual';

const FADE_FRAMES = 40;
const VIEWER_BUTTON = { x: 400, y: 20 };

export type Wearer = Awaited<ReturnType<typeof wear>>;

/** Reads each eye's place and view from the uniforms that the game sends to WebGL. */
function watchEyes(page: Page) {
  return page.addInitScript(`{
    const gl = WebGL2RenderingContext.prototype;
    const names = new WeakMap();
    const { getUniformLocation, uniform3f, uniformMatrix4fv } = gl;
    window.lastEye = {};
    gl.getUniformLocation = function (program, name) {
      const location = getUniformLocation.call(this, program, name);
      if (location) names.set(location, name);
      return location;
    };
    gl.uniform3f = function (location, x, y, z) {
      if (names.get(location) === 'cameraPosition') Object.assign(lastEye, { x, y, z });
      uniform3f.call(this, location, x, y, z);
    };
    gl.uniformMatrix4fv = function (location, transpose, matrix) {
      if (names.get(location) === 'viewProjection') lastEye.matrix = [...matrix];
      uniformMatrix4fv.call(this, location, transpose, matrix);
    };
  }`);
}

/** A phone with no WebXR: its head is the motion sensors, and its button touches the screen. */
async function sensorViewer(game: Game) {
  const screenAngle = await game.page.evaluate(
    () => window.orientation ?? screen.orientation.angle,
  );
  let finger: Awaited<ReturnType<Game['press']>>;
  async function head(pose: HeadPose) {
    await game.page.evaluate(
      (angles) => dispatchEvent(new DeviceOrientationEvent('deviceorientation', angles)),
      orientationOf(pose, screenAngle),
    );
    await game.frames();
  }
  // Chromium's own emulation gives the first reading, by the path that a phone's takes.
  await game.devtools.send(
    'DeviceOrientation.setDeviceOrientationOverride',
    // Exactly upright, a phone's angles are ambiguous.
    orientationOf({ pitch: -0.01 }, screenAngle),
  );
  return {
    head,
    press: async () => void (finger = await game.press(VIEWER_BUTTON)),
    release: () => finger.lift(),
    click: () => game.tap(VIEWER_BUTTON),
  };
}

/** Opens the game for someone with a viewer. They have yet to enter VR. */
export async function wear(kind: 'webxr' | 'sensors', options: PageOptions = {}) {
  const game = await openGame({
    rasterise: false,
    sound: false,
    cardboard: kind === 'webxr',
    ...options,
    prepare: (page) => Promise.all([watchEyes(page), options.prepare?.(page)]),
  });
  const viewer = kind === 'webxr' ? game.viewer : await sensorViewer(game);
  const gazeControls = () => game.page.evaluate(() => canyonBumpers.gazeControls());

  async function lookAt(name: string) {
    await game.until((wanted) => wanted in canyonBumpers.gazeControls(), name);
    await viewer.head((await gazeControls())[name]);
  }

  return {
    ...game,
    head: viewer.head,
    pressButton: viewer.press,
    releaseButton: viewer.release,
    click: viewer.click,
    gazeControls,
    lookAt,
    texts: () => game.page.evaluate(() => canyonBumpers.texts()),
    screen: async () => (await game.state()).screen,

    /** Looks at a control, presses the button, and looks ahead again. */
    async choose(name: string) {
      await lookAt(name);
      await viewer.click();
      await viewer.head({});
    },

    /** Enters VR during a match, and gets as far as driving. */
    async enterAndDrive() {
      await game.skipCountdown();
      await game.enterVr();
      await viewer.click();
    },

    /** The last eye drawn. `roll` and `pitch` are sines: 0 is level. */
    async eye() {
      await game.frames();
      const { x, y, z, matrix } = await game.page.evaluate(() => lastEye);
      const row = (at: number) => [matrix[at], matrix[at + 4], matrix[at + 8]];
      const [across, ahead] = [row(0), row(3)];
      const yaw = Math.atan2(ahead[0], ahead[2]);
      return {
        x,
        y,
        z,
        yaw,
        roll: across[1] / Math.hypot(...across),
        pitch: ahead[1] / Math.hypot(...ahead),
      };
    },

    /** A picture of both eyes, once any fade is over. */
    async stereoPicture() {
      await game.frames(FADE_FRAMES);
      return (await game.pictureOfNextFrame()).eyes();
    },
  };
}

export const turnBetween = (from: number, to: number) =>
  Math.atan2(Math.sin(to - from), Math.cos(to - from));
export const speedOf = (car) => car.vx * Math.sin(car.heading) + car.vz * Math.cos(car.heading);
