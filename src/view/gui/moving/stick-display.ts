import type { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import type { Feedback } from '../../../control/input/controls';
import type { FieldTarget } from '../../../control/input/targets';
import { GameButton } from '../controls/game-button';
import { Ring } from '../controls/ring';
import { boxAt } from '../layout/boxes';
import { COLOURS } from '../theme';
import { Sprite } from './sprite';

const KNOB_SIZE = 56;
/** As a share of the ring's width. */
const KNOB_TRAVEL = 0.36;

/** The floating stick: under the thumb, or waiting in its corner. */
export class StickDisplay {
  private readonly ring: Sprite<Ring>;
  private readonly knob: Sprite<GameButton>;

  constructor(texture: AdvancedDynamicTexture) {
    this.ring = new Sprite(texture, new Ring(2.5, COLOURS.shade));
    this.knob = new Sprite(texture, new GameButton());
    this.ring.control.color = `${COLOURS.cream}99`;
    const look = { tone: 'plain', form: 'pedal', icon: 'pedals' } as const;
    this.knob.control.show({ kind: 'button', name: 'knob', box: boxAt(0, 0, KNOB_SIZE), ...look });
  }

  draw(field: FieldTarget | undefined, stick: Feedback['fingers']['floating']): void {
    if (!field) {
      this.ring.hide();
      return this.knob.hide();
    }
    const { rest } = field;
    const { isHeld, across, down } = stick;
    const x = isHeld ? stick.x : rest.x + rest.width / 2;
    const y = isHeld ? stick.y : rest.y + rest.height / 2;
    const share = Math.min(1, (KNOB_TRAVEL * rest.width) / Math.hypot(across, down));
    this.ring.showAt(x, y, rest.width);
    this.knob.showAt(x + across * share, y + down * share, KNOB_SIZE);
  }
}
