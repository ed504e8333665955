// The least that a Babylon game of our size could cost: 20 draws, and nothing else.
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { Scene } from '@babylonjs/core/scene.js';

const DRAWS = 20;
const INSTANCES = 8;

const vertexSource = `
  attribute vec3 position;
  attribute vec4 world0, world1, world2, world3;
  uniform mat4 world, viewProjection;
  void main() {
    gl_Position = viewProjection * world * mat4(world0, world1, world2, world3) * vec4(position, 1.0);
  }`;
const fragmentSource = 'void main() { gl_FragColor = vec4(1.0); }';

const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
const engine = new Engine(canvas, true, {}, true);
const scene = new Scene(engine);
new FreeCamera('camera', new Vector3(0, 0, -60), scene);

const material = new ShaderMaterial(
  'plain',
  scene,
  { vertexSource, fragmentSource },
  { attributes: ['position'], uniforms: ['world', 'viewProjection'] },
);
material.freeze();

for (let draw = 0; draw < DRAWS; draw++) {
  const mesh = CreateBox(`row ${draw}`, {}, scene);
  mesh.material = material;
  mesh.thinInstanceAdd(
    Array.from({ length: INSTANCES }, (_, at) => Matrix.Translation(draw - DRAWS / 2, at, 0)),
  );
}
engine.runRenderLoop(() => scene.render());
