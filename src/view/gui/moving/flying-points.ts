import type { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import type { Box } from '../../../control/input/targets';
import { mix, shareOf } from '../../../model/arithmetic';
import type { ScreenPoint } from '../../cameras/lens';
import { Label } from '../controls/label';
import { COLOURS } from '../theme';
import { Sprite } from './sprite';

/** It pops up, hangs for a moment beside the fall, and then darts off. */
const SECONDS = { popped: 0.12, leaves: 0.4, lands: 0.85 };
const SIZES = { least: 18, most: 44 };
const RISE = 12;

/** The "+1" that flies from a knock-out to the score. */
export class FlyingPoints {
  private readonly label: Sprite<Label>;
  private flight: { text: string; car: number; from: ScreenPoint; seconds: number } | undefined;

  constructor(texture: AdvancedDynamicTexture) {
    this.label = new Sprite(texture, new Label('points'));
  }

  launch(points: number, car: number, from: ScreenPoint): void {
    this.flight = { text: `+${points}`, car, from, seconds: 0 };
  }

  /** It makes for wherever the score is now, since a point can change the standings. */
  draw(scores: ReadonlyMap<number, Box>, passed: number): void {
    const { flight, label } = this;
    const goal = flight && scores.get(flight.car);
    if (!flight || !goal || flight.seconds > SECONDS.lands) {
      this.flight = undefined;
      return label.hide();
    }
    const { text, from, seconds } = flight;
    const way = shareOf(seconds, SECONDS.leaves, SECONDS.lands) ** 2;
    const rise = RISE * Math.sqrt(shareOf(seconds, 0, SECONDS.leaves));
    const size = mix(SIZES.least, SIZES.most, shareOf(seconds, 0, SECONDS.popped) * (1 - way));
    const x = mix(from.x, goal.x + goal.width / 2, way);
    const y = mix(from.y - rise, goal.y + goal.height / 2, way);
    label.control.show(text, { size, colour: COLOURS.sun, outlined: true });
    label.showAt(x, y, 2 * SIZES.most, 1.4 * SIZES.most);
    flight.seconds += passed;
  }
}
