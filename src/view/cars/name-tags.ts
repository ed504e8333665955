import type { Scene } from '@babylonjs/core/scene.js';
import type { Box } from '../../control/input/targets';
import { isShared, type Show } from '../../control/session/show';
import { NOBODY } from '../../model/events';
import { MAX_CARS } from '../../model/setup';
import { RecordLayer } from '../effects/record-layer';
import { NAME_METRES_ABOVE } from './car-space';
import { NameAtlas, TAG_ROW } from './name-atlas';
import fragmentSource from './name-tags.fragment.glsl';
import vertexSource from './name-tags.vertex.glsl';

const TAG = { ON_SCREEN: 0, UPRIGHT: 1 } as const;
/** A tag's height, however far off its car: in layout units on a flat screen, in radians in VR. */
const HEIGHT = { flat: 26, shared: 32, vr: 0.068 };
/** The boost meter over a name is this share of the name's height. */
const METER_ROWS = 0.3;

/**
 * Names over the cars of friends, with the boost of those who share the screen, in one draw call.
 * Nothing is made until there is a name to show.
 */
export class NameTags {
  private atlas: NameAtlas | undefined;
  private layer: RecordLayer | undefined;
  private readonly own = [0, 0, 0, 0];

  constructor(private readonly scene: Scene) {}

  /** `flat` is the flat screen in layout units, and missing in VR. */
  draw(show: Show, flat: Pick<Box, 'width' | 'height'> | undefined): void {
    const { lineup, picture, followedCar } = show;
    const count = Math.min(picture.cars.length, lineup.length);
    this.hide();
    for (let id = 0; id < count; id++) {
      const { isFriend, sharesScreen } = lineup[id];
      const { x, z, phase, charge } = picture.cars[id];
      // A returning player's name waits where they will land.
      const isWanted =
        phase === 'driving' ? isFriend || sharesScreen : phase === 'dropping' && sharesScreen;
      if (!isWanted) continue;
      this.atlas ??= this.load();
      const width = this.atlas.widthOf(id, lineup[id]);
      const aspect = width / TAG_ROW.height;
      const rows = sharesScreen ? 1 + METER_ROWS : 1;
      const tag = this.layer
        ?.add(flat ? TAG.ON_SCREEN : TAG.UPRIGHT, 0, 1)
        .at(x, NAME_METRES_ABOVE, z)
        .along(id, width / TAG_ROW.width, rows, charge);
      const height = flat ? (sharesScreen ? HEIGHT.shared : HEIGHT.flat) : HEIGHT.vr / 2;
      tag?.sized((aspect * height) / (flat?.width ?? 1), (rows * height) / (flat?.height ?? 1));
    }
    const car = followedCar === NOBODY || isShared(show) ? undefined : picture.cars[followedCar];
    this.own[0] = car?.x ?? 0;
    this.own[2] = car?.z ?? 0;
    this.own[3] = car?.phase === 'driving' ? 1 : 0;
    this.atlas?.upload();
    this.layer?.show(0);
  }

  hide(): void {
    this.layer?.hide();
  }

  /** For when a typeface arrives. */
  repaint(): void {
    this.atlas?.forget();
  }

  private load(): NameAtlas {
    const atlas = new NameAtlas(this.scene);
    void RecordLayer.ofQuads(this.scene, 'names', MAX_CARS, {
      kinds: { ...TAG, ROWS: MAX_CARS, METER_ROWS, ROW_ASPECT: TAG_ROW.width / TAG_ROW.height },
      vertexSource,
      fragmentSource,
      uniforms: { own: this.own },
      textures: { atlas: atlas.texture },
    }).then((layer) => (this.layer = layer));
    return atlas;
  }
}
