import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import { createPicture } from '../../../src/control/session/picture';
import { createAssets } from '../../../src/io/assets';
import { readModel } from '../../../src/io/models/read-model';
import { unicodeText } from '../../../src/io/models/source';
import { createArena, createObstacles } from '../../../src/model/arenas';
import { Lighting } from '../../../src/view/shading/lighting';
import { ShadedModel } from '../../../src/view/shading/shaded-model';
import { chartOf } from '../../../src/view/world/chart';
import { World } from '../../../src/view/world/world';

/** Odd, so that one pixel lies exactly on the camera's axis. */
const SIZE = 65;

const canvas = document.querySelector('canvas');
const engine = new Engine(canvas, false, { alpha: false });
engine.setSize(SIZE, SIZE);
const gl = canvas.getContext('webgl2');
const scene = new Scene(engine);
scene.clearColor = new Color4(0, 0, 0, 1);
const camera = new TargetCamera('camera', Vector3.Zero(), scene);
const lighting = new Lighting();

/** Rows of [red, green, blue], from the bottom left. */
function render(eye, target = [0, 0, 0]) {
  camera.position.fromArray(eye);
  camera.setTarget(Vector3.FromArray(target));
  engine.beginFrame();
  scene.render();
  engine.endFrame();
  const bytes = new Uint8Array(4 * SIZE * SIZE);
  gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  const pixel = (at) => [...bytes.subarray(4 * at, 4 * at + 3)];
  return Array.from({ length: SIZE }, (_, row) =>
    Array.from({ length: SIZE }, (_, column) => pixel(row * SIZE + column)),
  );
}

/** Draws `model.obj` from the given files, each text or bytes, as the game would. */
async function drawModel({ files, light, eye, fov, options }) {
  const source = {
    paths: Object.keys(files),
    read: async (path) => new Uint8Array(await new Blob([files[path]]).arrayBuffer()),
    decode: (bytes) => unicodeText(new TextDecoder().decode(bytes)),
  };
  const { model } = await readModel(source, 'model.obj');
  const shaded = await ShadedModel.create(scene, lighting, model, { name: 'model', ...options });
  lighting.set(light);
  camera.fov = fov;
  const pixels = render(eye);
  shaded.dispose();
  return pixels;
}

const counts = { programs: 0, textures: 0, buffers: 0 };
for (const [call, kind, change] of [
  ['createProgram', 'programs', 1],
  ['createTexture', 'textures', 1],
  ['deleteTexture', 'textures', -1],
  ['createBuffer', 'buffers', 1],
  ['deleteBuffer', 'buffers', -1],
]) {
  const original = gl[call].bind(gl);
  gl[call] = (object) => {
    counts[kind] += change;
    return original(object);
  };
}

let world: World;
const modelsRead = [];

function pose(id, arena = {}) {
  const picture = createPicture();
  picture.arena = { ...createArena(id), ...arena };
  picture.obstacles = createObstacles(id);
  world.draw(picture, 0);
}

/** The default view while a ring of deck falls, which is when the world costs most. */
async function drawArena(id) {
  await world.showArena(id);
  await world.sharpen();
  const { fullRadius } = createArena(id);
  world.react({ type: 'crumble', innerRadius: fullRadius - 2, outerRadius: fullRadius }, -0.5);
  pose(id, { radius: fullRadius - 2, safeRadius: fullRadius - 4 });
  Object.assign(camera, { mode: Camera.PERSPECTIVE_CAMERA, fov: 0.75, minZ: 1, maxZ: 2000 });
  const drawCallsBefore = instruments.drawCalls;
  const pixels = render([0, 13, -28]);
  const drawCalls = instruments.drawCalls - drawCallsBefore;
  return { pixels, drawCalls, triangles: scene.getActiveIndices() / 3 };
}

/** A plan, `reach` metres each way, of only what lies within 2 mm of the deck's level. */
async function drawPlan({ arena, reach, north }) {
  await world.showArena(arena.id);
  world.setDetail('low');
  pose(arena.id, arena);
  Object.assign(camera, { mode: Camera.ORTHOGRAPHIC_CAMERA, minZ: 9.998, maxZ: 10.002 });
  Object.assign(camera, { orthoLeft: -reach, orthoRight: reach });
  Object.assign(camera, { orthoBottom: -reach, orthoTop: reach });
  const pixels = render([0, 10, north - 0.0002], [0, 0, north]);
  world.setDetail('high');
  return pixels;
}

async function loadWorld() {
  // In the game, the marks on the deck have made it by now.
  chartOf(scene);
  const { bytes, model } = createAssets();
  const noted = (path) => (modelsRead.push(path), model(path));
  world = await World.load(scene, { bytes, model: noted }, lighting, 'canyon');
}

async function loseAndRestoreContext() {
  const extension = gl.getExtension('WEBGL_lose_context');
  const next = (observable) => new Promise((resolve) => observable.addOnce(resolve));
  extension.loseContext();
  await next(engine.onContextLostObservable);
  // The browser allows a restore only once the event of the loss is over.
  setTimeout(() => extension.restoreContext());
  await next(engine.onContextRestoredObservable);
}

Object.assign(window, {
  drawModel,
  loadWorld,
  loseAndRestoreContext,
  drawArena,
  drawPlan,
  counts,
  modelsRead,
});
