import { Constants } from '@babylonjs/core/Engines/constants.js';
import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';

export const CHART_SIZE = 160;

const charts = new WeakMap<Scene, BaseTexture>();

/** The picture that chart.glsl reads: where there is deck. `shaped/charting.ts` fills it in. */
export function chartOf(scene: Scene): BaseTexture {
  const chart = charts.get(scene) ?? createChart(scene);
  charts.set(scene, chart);
  return chart;
}

function createChart(scene: Scene): BaseTexture {
  const [hasMipMaps, isFlipped] = [false, false];
  const pixels = scene
    .getEngine()
    .createRawTexture(
      new Uint8Array(CHART_SIZE * CHART_SIZE),
      CHART_SIZE,
      CHART_SIZE,
      Constants.TEXTUREFORMAT_R,
      hasMipMaps,
      isFlipped,
      Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
    );
  const chart = new BaseTexture(scene, pixels);
  chart.name = 'deck chart';
  chart.wrapU = chart.wrapV = Constants.TEXTURE_CLAMP_ADDRESSMODE;
  return chart;
}
