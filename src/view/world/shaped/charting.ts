import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Picture } from '../../../control/session/picture';
import { ARENAS, createArena } from '../../../model/arenas';
import { clamp } from '../../../model/arithmetic';
import { edgeDistance } from '../../../model/deck';
import type { Work } from '../../../model/work';
import type { ArenaId } from '../../../model/setup';
import type { Arena } from '../../../model/state';
import { TUNING } from '../../../model/tuning';
import { CHART_SIZE, chartOf } from '../chart';
import { CHART_METRES, CHART_RANGE } from '../deck-shape';
import type { Fitting } from '../fittings';

const TEXEL_METRES = (2 * CHART_METRES) / CHART_SIZE;
/** The share of its width that a tile reaches from its centre, rounded up. */
const TILE_REACH = 0.58;

const texelAt = (metres: number): number =>
  clamp(Math.round((metres + CHART_METRES) / TEXEL_METRES), 0, CHART_SIZE);
const metresAt = (texel: number): number => (texel + 0.5) * TEXEL_METRES - CHART_METRES;

/** Keeps the scene's chart true to one arena, by asking the rules where there is deck. */
export class Charting implements Fitting {
  private readonly texels = new Uint8Array(CHART_SIZE * CHART_SIZE);
  /** The deck as charted: never closed in, and with each tile either whole or gone. */
  private readonly charted: Arena;

  constructor(
    private readonly scene: Scene,
    id: ArenaId,
  ) {
    this.charted = createArena(id);
  }

  /** The whole chart, before it is first shown. */
  *surveying(): Work<void> {
    for (let row = 0; row < CHART_SIZE; row++) yield this.surveyRow(row, 0, CHART_SIZE);
  }

  show(): void {
    const pixels = chartOf(this.scene).getInternalTexture();
    this.scene.getEngine().updateRawTexture(pixels, this.texels, Constants.TEXTUREFORMAT_R, false);
  }

  draw({ arena }: Picture): void {
    const { tiles, tileWidth } = ARENAS[arena.id];
    let hasChanged = false;
    for (let i = 0; i < tiles.length; i++) {
      const ticks = arena.tiles[i] >= TUNING.tileDropTicks ? TUNING.tileDropTicks : 0;
      if (ticks === this.charted.tiles[i]) continue;
      this.charted.tiles[i] = ticks;
      this.survey(tiles[i].x, tiles[i].z, TILE_REACH * tileWidth + CHART_RANGE);
      hasChanged = true;
    }
    if (hasChanged) this.show();
  }

  private survey(x: number, z: number, reach: number): void {
    for (let row = texelAt(z - reach); row < texelAt(z + reach); row++) {
      this.surveyRow(row, texelAt(x - reach), texelAt(x + reach));
    }
  }

  private surveyRow(row: number, from: number, to: number): void {
    for (let column = from; column < to; column++) {
      const share = edgeDistance(this.charted, metresAt(column), metresAt(row)) / CHART_RANGE;
      this.texels[row * CHART_SIZE + column] = Math.round(127.5 * (1 + clamp(share, -1, 1)));
    }
  }
}
