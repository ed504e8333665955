import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { PAINTS } from '../../control/session/paints';
import type { Entrant } from '../../control/session/seats';
import { MAX_CARS } from '../../model/setup';
import { canvasOf } from '../gui/controls/icon';
import { shorten } from '../gui/layout/wrap';
import { COLOURS, FONT_FAMILY, inkOn } from '../gui/theme';

/** In pixels, as are all that follow. */
export const TAG_ROW = { width: 320, height: 64 };
const PILL = { top: 4, height: 46, padding: 16, border: 4 };
const TAIL = 10;
const TEXT = { size: 34, baseline: 39, mostWidth: TAG_ROW.width - 2 * (PILL.padding + PILL.top) };

/** One picture with a name tag for each car. A row is painted only when its driver changes. */
export class NameAtlas {
  readonly texture: DynamicTexture;
  private readonly rows: { name: string; paint: number; isSolid: boolean; width: number }[] = [];
  private isStale = true;

  constructor(scene: Scene) {
    const size = { width: TAG_ROW.width, height: MAX_CARS * TAG_ROW.height };
    this.texture = new DynamicTexture('name tags', size, scene, true);
    this.upload();
  }

  /** Has the car's row show this driver, and returns the tag's width. */
  widthOf(car: number, { name, paint, sharesScreen = false }: Entrant): number {
    const row = this.rows.at(car);
    if (row?.name === name && row.paint === paint && row.isSolid === sharesScreen) return row.width;
    const width = this.paint(car, name, PAINTS[paint], sharesScreen);
    this.rows[car] = { name, paint, isSolid: sharesScreen, width };
    this.isStale = true;
    return this.rows[car].width;
  }

  upload(): void {
    if (this.isStale) this.texture.update();
    this.isStale = false;
  }

  forget(): void {
    this.rows.length = 0;
  }

  /** A solid tag is all in the car's paint, to be found from across a room. */
  private paint(car: number, name: string, paint: string, isSolid: boolean): number {
    const canvas = canvasOf(this.texture.getContext());
    const text = shorten(name, TEXT.size, TEXT.mostWidth);
    const foot = PILL.top + PILL.height;
    canvas.save();
    canvas.translate(TAG_ROW.width / 2, car * TAG_ROW.height);
    canvas.clearRect(-TAG_ROW.width / 2, 0, TAG_ROW.width, TAG_ROW.height);
    canvas.font = `${TEXT.size}px ${FONT_FAMILY}`;
    const width = Math.min(TEXT.mostWidth, canvas.measureText(text).width) + 2 * PILL.padding;

    canvas.beginPath();
    canvas.roundRect(-width / 2, PILL.top, width, PILL.height, PILL.height / 2);
    canvas.fillStyle = isSolid ? paint : COLOURS.sheet;
    canvas.fill();
    canvas.lineWidth = PILL.border;
    canvas.fillStyle = canvas.strokeStyle = isSolid ? inkOn(paint) : paint;
    canvas.stroke();
    canvas.fill(new Path2D(`M${-TAIL} ${foot}h${2 * TAIL}l${-TAIL} ${TAIL}z`));

    canvas.textAlign = 'center';
    canvas.fillStyle = isSolid ? inkOn(paint) : COLOURS.cream;
    canvas.fillText(text, 0, TEXT.baseline, TEXT.mostWidth);
    canvas.restore();
    return width + 2 * PILL.top;
  }
}
