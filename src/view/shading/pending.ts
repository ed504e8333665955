import type { Scene } from '@babylonjs/core/scene.js';

/** The scene counts as not ready until the work is over, and so goes on being drawn. */
export function whilePending<Result>(scene: Scene, work: Promise<Result>): Promise<Result> {
  scene.addPendingData(work);
  return work.finally(() => scene.removePendingData(work));
}
