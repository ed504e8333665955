import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { PerfCounter } from '@babylonjs/core/Misc/perfCounter.js';
import { Scene } from '@babylonjs/core/scene.js';
import { Refusal } from '../control/words/message';
import { COLOURS } from './gui/theme';
import { DrawPass } from './shading/draw-pass';

/** Past the skybox. */
export const FARTHEST_METRES = 2000;
/** More than this costs frame rate and is hard to see. */
const MOST_PIXEL_RATIO = 2;

function createEngine(canvas: HTMLCanvasElement): Engine {
  const options = { alpha: false, stencil: true, powerPreference: 'high-performance' } as const;
  try {
    const engine = new Engine(canvas, true, options);
    if (engine.webGLVersion >= 2) return engine;
  } catch {
    // Babylon throws when there is no WebGL at all.
  }
  throw new Refusal({ key: 'notice.noWebGl' });
}

export function createScene(canvas: HTMLCanvasElement): Scene {
  const scene = new Scene(createEngine(canvas));
  scene.clearColor = Color4.FromHexString(`${COLOURS.night}ff`);
  scene.skipPointerMovePicking = true;
  scene.skipFrustumClipping = true;
  // The game follows pointers and keys itself; only the inspector needs Babylon's picking.
  if (!DEBUG) scene.detachControl();
  // Babylon's counters read the clock many times a frame, for the inspector and `?stats=1` alone.
  PerfCounter.Enabled = DEBUG;
  DrawPass.install(scene);
  return scene;
}

export const fullPixelRatio = (): number => Math.min(MOST_PIXEL_RATIO, devicePixelRatio);

/** Sizes the canvas to its place in the page, at a share of the display's resolution. */
export function setResolution(scene: Scene, share: number): void {
  scene.getEngine().setHardwareScalingLevel(1 / (share * fullPixelRatio()));
}
