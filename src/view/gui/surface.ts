import type { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import type { Control } from '@babylonjs/gui/2D/controls/control.js';
import { Rectangle } from '@babylonjs/gui/2D/controls/rectangle.js';
import { CanyonWall } from './controls/canyon-wall';
import { CutOut } from './controls/cut-out';
import { GameButton } from './controls/game-button';
import { Icon } from './controls/icon';
import { Label } from './controls/label';
import { Logo } from './controls/logo';
import { isPlacedAt, place } from './controls/place';
import { QrPicture } from './controls/qr-picture';
import type { Item } from './layout/items';
import { CORNER_RADIUS } from './theme';

const BORDER_WIDTH = 1.5;

interface Shown {
  kind: Item['kind'];
  control: Control;
}

/** Shows a layout's items as Babylon GUI controls, on the flat screen or on a panel in VR. */
export class Surface {
  private shown: Shown[] = [];

  constructor(private readonly texture: AdvancedDynamicTexture) {}

  /** An item keeps the control that is already in its place, so a new score repaints only itself. */
  show(items: readonly Item[]): void {
    const spares = this.shown;
    const take = (suits: (spare: Shown) => boolean): Control | undefined => {
      const at = spares.findIndex(suits);
      return at < 0 ? undefined : spares.splice(at, 1)[0].control;
    };
    const inPlace = items.map(({ kind, box }) =>
      take((spare) => spare.kind === kind && isPlacedAt(spare.control, box)),
    );
    this.shown = items.map(({ kind }, at) => {
      return {
        kind,
        control: inPlace[at] ?? take((spare) => spare.kind === kind) ?? this.create(kind),
      };
    });
    for (const { control } of spares) {
      control.invalidateRect();
      control.dispose();
    }
    // They are painted in the items' order, and under any sprites.
    const { children } = this.texture.rootContainer;
    this.shown.forEach(({ control }, at) => {
      children[at] = control;
      this.update(control, items[at]);
    });
  }

  repaint(): void {
    const { width, height } = this.texture.getSize();
    this.texture.invalidateRect(0, 0, width, height);
    this.texture.markAsDirty();
  }

  button(name: string): GameButton | undefined {
    return this.buttons().find((button) => button.name === name);
  }

  highlight(pressed: readonly string[], focused: string | undefined): void {
    for (const button of this.buttons()) {
      button.setState(pressed.includes(button.name ?? ''), button.name === focused);
    }
  }

  private buttons(): GameButton[] {
    return this.shown.map(({ control }) => control).filter((one) => one instanceof GameButton);
  }

  private create(kind: Item['kind']): Control {
    const makers = {
      panel: () => new Rectangle('panel'),
      text: () => new Label('label'),
      icon: () => new Icon('icon'),
      button: () => new GameButton(),
      'cut-out': () => new CutOut('cut-out'),
      canyon: () => new CanyonWall('canyon'),
      qr: () => new QrPicture('QR code'),
      logo: () => new Logo(),
    };
    const control = makers[kind]();
    this.texture.addControl(control);
    return control;
  }

  private update(control: Control, item: Item): void {
    place(control, item.box);
    if (item.kind === 'button' && control instanceof GameButton) control.show(item);
    else if (item.kind === 'text' && control instanceof Label) control.show(item.text, item);
    else if (item.kind === 'icon' && control instanceof Icon) control.show(item.icon, item.colour);
    else if (item.kind === 'cut-out' && control instanceof CutOut) control.show(item);
    else if (item.kind === 'canyon' && control instanceof CanyonWall) control.show(item);
    else if (item.kind === 'qr' && control instanceof QrPicture) control.show(item.rows);
    else if (item.kind === 'panel' && control instanceof Rectangle) {
      control.background = item.fill;
      control.color = item.border ?? item.fill;
      control.thickness = item.border ? BORDER_WIDTH * this.texture.idealRatio : 0;
      control.cornerRadius = item.radius ?? CORNER_RADIUS;
    }
  }
}
