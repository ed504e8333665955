import type { Scene } from '@babylonjs/core/scene.js';
import type { Game } from '../control/menus/game';
import type { Controls } from '../control/input/controls';
import type { PageAssets } from '../io/assets';
import type { DeviceDisplay } from '../io/devices/display';
import type { MotionSensors } from '../io/devices/motion-sensors';
import type { AddressBar } from '../io/page/address-bar';
import type { GameView } from '../view/game-view';
import type { Sound } from '../view/sound/sound';
import type { Soundtrack } from '../view/sound/soundtrack';
import type { Stage } from '../view/stage';

/** What the page is made of, besides the viewer that works on them. */
export interface Parts {
  canvas: HTMLCanvasElement;
  scene: Scene;
  game: Game;
  assets: PageAssets;
  stage: Stage;
  view: GameView;
  controls: Controls;
  sound: Sound;
  soundtrack: Soundtrack;
  sensors: MotionSensors;
  display: DeviceDisplay;
  addressBar: AddressBar;
}
