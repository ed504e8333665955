import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas.js';
import { Button } from '@babylonjs/gui/2D/controls/button.js';
import type { Box } from '../../../control/input/targets';
import { boxAt, centredIn, inset } from '../layout/boxes';
import { partsOf, pictureBoxOf, tickBoxOf } from '../layout/button-face';
import type { ButtonLook, ItemOf } from '../layout/items';
import { fetchPicture } from '../pictures';
import { COLOURS, CORNER_RADIUS, TONES } from '../theme';
import { CutOut } from './cut-out';
import { canvasOf, Icon } from './icon';
import { Label } from './label';
import { place } from './place';

/** How far a button stands above its edge, and so how far a press sinks it. */
const TRAVEL = 4;
const RING_WIDTH = 5;
const PICTURE_RADII = [CORNER_RADIUS - 3, CORNER_RADIUS - 3, 3, 3];
/** The boost ring moves in steps, so that it is repainted a few times a second at most. */
const CHARGE_STEPS = 20;
const ROUND: ButtonLook['form'][] = ['pedal', 'medal'];
const PARTS = { icon: Icon, text: Label, 'cut-out': CutOut };

function outline(canvas: CanvasRenderingContext2D, box: Box, radius: number): void {
  canvas.beginPath();
  canvas.roundRect(box.x, box.y, box.width, box.height, radius);
}

/** Fills the box with the middle of the picture, or with shade until that has arrived. */
function drawPicture(canvas: CanvasRenderingContext2D, picture: HTMLImageElement, box: Box): void {
  const { complete, naturalWidth, naturalHeight } = picture;
  canvas.save();
  canvas.beginPath();
  canvas.roundRect(box.x, box.y, box.width, box.height, PICTURE_RADII);
  canvas.clip();
  canvas.fillStyle = COLOURS.shade;
  canvas.fill();
  if (complete && naturalWidth > 0) {
    const scale = Math.max(box.width / naturalWidth, box.height / naturalHeight);
    const { x, y, width, height } = centredIn(box, naturalWidth * scale, naturalHeight * scale);
    canvas.imageSmoothingQuality = 'high';
    canvas.drawImage(picture, x, y, width, height);
  }
  canvas.restore();
}

/** A Babylon button in the game's style. It only shows state: see `Fingers` for the pressing. */
export class GameButton extends Button {
  private item: ItemOf<'button'> = { kind: 'button', name: '', box: boxAt(0, 0, 0), tone: 'plain' };
  private shown = '';
  private isPressed = false;
  private isFocused = false;
  private charge = 1;
  private picture: HTMLImageElement | undefined;

  constructor() {
    super();
    this.thickness = 0;
  }

  show(item: ItemOf<'button'>): void {
    const look = JSON.stringify({ ...item, box: [item.box.width, item.box.height] });
    this.item = item;
    if (look === this.shown) return;
    this.shown = look;
    if (item.name !== this.name) this.charge = 1;
    this.name = item.name;
    this.alpha = item.disabled && item.form !== 'medal' ? 0.5 : 1;
    this.picture = item.picture ? fetchPicture(item.picture, () => this.markAsDirty()) : undefined;
    while (this.children.length > 0) this.children[0].dispose();
    this.dress();
  }

  setState(isPressed: boolean, isFocused: boolean): void {
    if (isPressed === this.isPressed && isFocused === this.isFocused) return;
    this.isPressed = isPressed;
    this.isFocused = isFocused;
    this.dress();
  }

  setCharge(charge: number): void {
    const stepped = Math.floor(charge * CHARGE_STEPS) / CHARGE_STEPS;
    if (stepped === this.charge) return;
    this.charge = stepped;
    this.markAsDirty();
  }

  /** Moves it sideways from its place by a share of its width, as the thumb stick's knob does. */
  slide(share: number): void {
    const { box } = this.item;
    place(this, { ...box, x: box.x + share * box.width });
  }

  private get face(): Box {
    const { width, height } = this.item.box;
    const margin = ROUND.includes(this.item.form) ? TRAVEL / 2 : 0;
    return boxAt(margin, this.isPressed ? TRAVEL : 0, width - 2 * margin, height - TRAVEL);
  }

  private dress(): void {
    partsOf(this.item, this.face).forEach((part, at) => {
      const child = this.children[at] ?? new PARTS[part.kind](part.kind);
      if (child instanceof CutOut && part.kind === 'cut-out') child.show(part);
      if (child instanceof Icon && part.kind === 'icon') child.show(part.icon, part.colour);
      if (child instanceof Label && part.kind === 'text') child.show(part.text, part);
      place(child, part.box);
      this.addControl(child);
    });
    this.markAsDirty();
  }

  protected override _localDraw(context: ICanvasRenderingContext): void {
    const canvas = canvasOf(context);
    const { face, item } = this;
    const isRound = ROUND.includes(item.form);
    const radius = isRound ? face.width : CORNER_RADIUS;
    const isLit = this.isPressed && item.tone === 'glass';
    const tone = TONES[this.charge < 1 ? 'glass' : isLit ? 'plain' : item.tone];
    const { left, top, width, height } = this._currentMeasure;
    canvas.save();
    canvas.translate(left, top);
    canvas.scale(width / item.box.width, height / item.box.height);

    outline(canvas, { ...face, y: TRAVEL }, radius);
    canvas.fillStyle = tone.edge;
    canvas.fill();

    const gradient = canvas.createLinearGradient(0, face.y, 0, face.y + face.height);
    gradient.addColorStop(0, tone.top);
    gradient.addColorStop(1, tone.bottom);
    outline(canvas, face, radius);
    canvas.fillStyle = item.paint ?? gradient;
    canvas.fill();

    canvas.lineWidth = this.isFocused ? 3.5 : isRound ? 2.5 : 1.5;
    canvas.strokeStyle = this.isFocused ? '#ffffff' : isRound ? '#fff4dc99' : '#ffffff33';
    outline(canvas, inset(face, canvas.lineWidth / 2), radius - canvas.lineWidth / 2);
    canvas.stroke();

    if (item.form === 'toggle') {
      outline(canvas, tickBoxOf(face), CORNER_RADIUS / 2);
      canvas.fillStyle = tone.edge;
      canvas.fill();
    }
    if (this.picture) drawPicture(canvas, this.picture, pictureBoxOf(face));
    if (this.charge < 1) this.drawCharge(canvas, face);
    canvas.restore();
  }

  private drawCharge(canvas: CanvasRenderingContext2D, face: Box): void {
    const start = -Math.PI / 2;
    const [x, y] = [face.x + face.width / 2, face.y + face.height / 2];
    canvas.beginPath();
    canvas.arc(x, y, (face.height - RING_WIDTH) / 2, start, start + 2 * Math.PI * this.charge);
    canvas.lineWidth = RING_WIDTH;
    canvas.strokeStyle = COLOURS.sun;
    canvas.stroke();
  }
}
