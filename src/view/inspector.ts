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
      // The inspector redefines a property to watch it.
      configurable: true,
      get: () => TUNING[name],
      set: (value: number) => (TUNING[name] = value),
    });
    const max = SLIDER_REACH * TUNING[name];
    const step = /Ticks|Limit|Seconds$/.test(name) ? 1 : TUNING[name] / 100;
    return { label: name, propertyName: name, type: InspectableType.Slider, min: 0, max, step };
  });
}

/** Makes the page's full-screen layers fill the room between the inspector's panes instead. */
function frameThePage(): void {
  const frame = document.createElement('div');
  frame.style.cssText = 'position: absolute; inset: 0; contain: strict';
  frame.append(...document.body.childNodes);
  document.body.append(frame);
}

/** `redraw` is called every frame, so that an edit shows even in a pause. */
export function openInspector(scene: Scene, redraw: () => void): void {
  addTuningNode(scene);
  frameThePage();
  scene.getEngine().onBeginFrameObservable.add(redraw);
  ShowInspector(scene, {
    layoutMode: 'inline',
    containerElement: document.body,
    autoResizeEngine: false,
    disableTeachingMoments: true,
  });
}
