import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { InspectableType } from '@babylonjs/core/Misc/iInspectable.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { ShowInspector } from '@babylonjs/inspector';
import { TUNING } from '../model/tuning';

/** Each slider runs from nothing to this many times its figure. */
const SLIDER_REACH = 3;

/** A node with a slider for each figure of the tuning table, which the rules read on every tick. */
function addTuningNode(scene: Scene): void {
  const node = new TransformNode('tuning', scene);
  const names = Object.keys(TUNING) as (keyof typeof TUNING)[];
  node.inspectableCustomProperties = names.map((name) => {
    Object.defineProperty(node, name, {
      get: () => TUNING[name],
      set: (value: number) => (TUNING[name] = value),
    });
    const max = SLIDER_REACH * TUNING[name];
    const step = /Ticks|Limit|Seconds$/.test(name) ? 1 : TUNING[name] / 100;
    return { label: name, propertyName: name, type: InspectableType.Slider, min: 0, max, step };
  });
}

export function openInspector(scene: Scene): void {
  addTuningNode(scene);
  ShowInspector(scene, { layoutMode: 'overlay', containerElement: document.body });
}
