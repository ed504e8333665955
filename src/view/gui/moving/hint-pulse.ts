import type { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import type { Target } from '../../../control/input/targets';
import { Ring } from '../controls/ring';
import { COLOURS } from '../theme';
import { Sprite } from './sprite';

/** The ring swells by whole units, so it is repainted about a dozen times a second. */
const PULSE = { least: 6, swell: 6, perSecond: 1.2 };

/** A ring that beats round the control that a hint is about. */
export class HintPulse {
  private readonly ring: Sprite<Ring>;
  private seconds = 0;

  constructor(texture: AdvancedDynamicTexture) {
    this.ring = new Sprite(texture, new Ring(4));
    this.ring.control.color = COLOURS.sun;
  }

  draw(target: Target | undefined, seconds: number): void {
    if (!target) return this.ring.hide();
    const { x, y, width, height } = target.kind === 'field' ? target.rest : target.box;
    this.seconds += seconds;
    const beat = Math.abs(Math.sin(Math.PI * PULSE.perSecond * this.seconds));
    const margin = 2 * Math.round(PULSE.least + PULSE.swell * beat);
    this.ring.control.isRound = target.kind !== 'tap' || width === height;
    this.ring.showAt(x + width / 2, y + height / 2, width + margin, height + margin);
  }
}
