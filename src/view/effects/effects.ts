import type { Scene } from '@babylonjs/core/scene.js';
import type { Assets } from '../../control/formats/cars/model-data';
import { TEAM_PAINTS } from '../../control/session/paints';
import type { Picture } from '../../control/session/picture';
import type { Entrant } from '../../control/session/seats';
import { NOBODY, type MatchEvent } from '../../model/events';
import { MAX_CARS } from '../../model/setup';
import { TUNING } from '../../model/tuning';
import type { Lighting } from '../shading/lighting';
import { Bursts, CAPACITY, type Pools } from './bursts';
import { Ground } from './ground';
import { PickupModels } from './pickup-models';
import { SPARK } from './record-kinds';
import { RecordLayer } from './record-layer';
import { loadSmoke } from './smoke';
import fragmentSource from './sparks.fragment.glsl';
import vertexSource from './sparks.vertex.glsl';
import { EMBER, PAINT_TINTS, PICKUP_TINTS, WHITE } from './tints';
import { Wake } from './wake';
import { throwWreckage } from './wreckage';

const LOW_DETAIL_RICHNESS = 0.5;
/** A waiting pick-up sends out a ripple this often. */
const BEACON_SECONDS = 0.5;

type Layers = Record<keyof Pools, RecordLayer>;

/** Smoke, sparks, marks on the deck, confetti and the pick-ups. */
export class Effects {
  private readonly bursts: Bursts;
  private readonly wakes: Wake[];
  private beacon = 0;

  static async load(scene: Scene, assets: Assets, lighting: Lighting): Promise<Effects> {
    const ground = new Ground();
    const sparkStyle = { kinds: SPARK, vertexSource, fragmentSource };
    const [smoke, sparks, tracks, pickups] = await Promise.all([
      loadSmoke(scene, assets, lighting, CAPACITY.smoke),
      RecordLayer.ofQuads(scene, 'sparks', CAPACITY.sparks, sparkStyle),
      ground.layer(scene, 'tracks', CAPACITY.tracks),
      PickupModels.load(scene, assets, lighting),
    ]);
    return new Effects({ smoke, sparks, tracks }, ground, pickups);
  }

  private constructor(
    private readonly layers: Layers,
    private readonly ground: Ground,
    private readonly pickups: PickupModels,
  ) {
    this.bursts = new Bursts(layers);
    this.wakes = Array.from({ length: MAX_CARS }, () => new Wake(layers, this.bursts));
  }

  draw(picture: Picture, lineup: readonly Entrant[]): void {
    const { cars, arena, seconds } = picture;
    for (let id = 0; id < cars.length; id++)
      this.wakes[id].follow(cars[id], arena, seconds, lineup[id]?.body);
    this.signalPickups(picture);
    this.pickups.draw(picture.pickups, seconds);
    this.ground.follow(arena);
    this.layers.smoke.show(seconds);
    this.layers.sparks.show(seconds);
    this.layers.tracks.show(seconds);
  }

  /** `seconds` is when it happened, on the picture's clock. */
  react(event: MatchEvent, seconds: number, { cars }: Picture): void {
    throwWreckage(this.layers, this.bursts, event, seconds);
    if (event.type === 'hit') {
      const rammer = cars[event.car];
      const struck = event.other === NOBODY ? event : cars[event.other];
      const bearing = Math.atan2(struck.x - rammer.x, struck.z - rammer.z);
      this.bursts.hit(event, bearing, event.strength, seconds);
    } else if (event.type === 'land') {
      this.bursts.thump(cars[event.car], seconds);
    } else if (event.type === 'fall') {
      this.bursts.pop(cars[event.car], WHITE, seconds);
    } else if (event.type === 'kick') {
      this.bursts.kick(event, event.strength, seconds);
    } else if (event.type === 'goal') {
      this.bursts.goal(event, PAINT_TINTS[TEAM_PAINTS[event.side]], seconds);
    } else if (event.type === 'hill-move') {
      this.bursts.ripple(event, 2 * TUNING.hillRadius, 0.8, WHITE, 1, seconds);
    } else if (event.type === 'hill-point') {
      this.bursts.ripple(cars[event.car], 2.8, 0.5, EMBER, 1, seconds);
    } else if (event.type === 'pickup') {
      const tint = PICKUP_TINTS[event.kind];
      this.bursts.pop(event, tint, seconds);
      if (event.kind !== 'shockwave') return;
      this.bursts.shockwave(cars[event.car], TUNING.shockwaveRadius, tint, seconds);
    }
  }

  /** Confetti over the middle of the deck, for about six seconds. */
  celebrate(seconds: number): void {
    this.bursts.confetti(seconds);
  }

  clear(): void {
    for (const layer of Object.values(this.layers)) layer.hide();
    this.pickups.draw([], 0);
  }

  setDetail(detail: 'low' | 'high'): void {
    this.bursts.richness = detail === 'low' ? LOW_DETAIL_RICHNESS : 1;
  }

  setReducedMotion(on: boolean): void {
    this.bursts.flashes = !on;
  }

  private signalPickups({ pickups, seconds }: Picture): void {
    const beacon = Math.floor(seconds / BEACON_SECONDS);
    if (beacon === this.beacon) return;
    this.beacon = beacon;
    for (let index = 0; index < pickups.length; index++) {
      const tint = PICKUP_TINTS[pickups[index].kind];
      this.bursts.ripple(pickups[index], TUNING.pickupReach, 3 * BEACON_SECONDS, tint, 1, seconds);
    }
  }
}
