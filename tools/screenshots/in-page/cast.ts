// Draws one car at a time, with the game's own meshes and shaders, for tools/screenshots/cast.ts.
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { Entrant } from '../../../src/control/session/seats';
import { createAssets } from '../../../src/io/assets';
import { CarMeshes } from '../../../src/view/cars/car-meshes';
import { CarPose } from '../../../src/view/cars/car-motion';
import { Expression, laugh, panic, rest, wince } from '../../../src/view/cast/acting';
import { Heads } from '../../../src/view/cast/heads';
import { Lighting } from '../../../src/view/shading/lighting';

export interface Sitting {
  entrant: Entrant;
  mood?: 'flinch' | 'panic' | 'gloat';
  /** In radians: the car's turn from facing the camera, and the camera's height. */
  turn: number;
  elevation: number;
  headOnly?: boolean;
  pixels: number;
}

const METRES_AWAY = 14;
const FRAMES = {
  car: { y: 1.65, metres: 4 },
  head: { y: 2.05, metres: 2.6 },
  mood: { y: 2.3, metres: 3.1 },
};

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const engine = new Engine(canvas, true, { preserveDrawingBuffer: true });
const scene = new Scene(engine);
scene.clearColor = new Color4(0, 0, 0, 0);
const camera = new TargetCamera('camera', Vector3.Zero(), scene);
const [assets, lighting] = [createAssets(), new Lighting()];
const loading = Promise.all([
  CarMeshes.load(scene, assets, lighting, 'cars'),
  Heads.load(scene, assets, lighting),
]);

/** As a PNG's data URL. */
async function sit({ entrant, mood, turn, elevation, headOnly, pixels }: Sitting): Promise<string> {
  const [cars, heads] = await loading;
  await heads.fetchHats();
  await cars.dress([entrant], new Map());
  heads.dress([entrant], new Map());
  const pose = Object.assign(new CarPose(), { heading: Math.PI - turn, pennant: 1 });
  const face = new Expression();
  rest(face, 0);
  if (mood === 'flinch') wince(face, 1, 1);
  if (mood === 'panic') panic(face, 1, 0);
  if (mood === 'gloat') laugh(face, 1, 0.05);
  heads.clear();
  heads.addToCar(0, face, pose, headOnly ? Matrix.RotationY(pose.heading) : cars.add(0, pose));
  cars.show(0);
  heads.show(0);

  const { y, metres } = FRAMES[mood ? 'mood' : headOnly ? 'head' : 'car'];
  camera.position.set(0, y + METRES_AWAY * Math.sin(elevation), -METRES_AWAY * Math.cos(elevation));
  camera.setTarget(new Vector3(0, y, 0));
  camera.fov = metres / METRES_AWAY;
  engine.setSize(pixels, pixels);
  scene.render();
  return canvas.toDataURL();
}

Object.assign(window, { sit });
