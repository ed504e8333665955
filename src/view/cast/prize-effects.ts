import type { Scene } from '@babylonjs/core/scene.js';
import type { Picture } from '../../control/session/picture';
import type { Entrant } from '../../control/session/seats';
import { NOBODY, type MatchEvent } from '../../model/events';
import type { RecordLayer } from '../effects/record-layer';
import type { Flourishes } from './flourishes';

const hasFlourish = ({ look }: Entrant): boolean => (look?.trail ?? look?.burst) !== undefined;

/** Trails and knock-out bursts. Nothing is fetched until someone wears one. */
export class PrizeEffects {
  private flourishes: Flourishes<RecordLayer> | undefined;
  private request: 'none' | 'made' | 'failed' = 'none';

  constructor(private readonly scene: Scene) {}

  /** Nothing until they have arrived. */
  flourishesFor(lineup: readonly Entrant[]): Flourishes<RecordLayer> | undefined {
    if (this.request === 'none' && lineup.some(hasFlourish)) void this.fetch();
    return this.flourishes;
  }

  draw({ cars, seconds }: Picture, lineup: readonly Entrant[]): void {
    this.flourishesFor(lineup);
    for (let id = 0; id < cars.length && id < lineup.length; id++) {
      const { look } = lineup[id];
      if (look?.trail && cars[id].phase === 'driving')
        this.flourishes?.follow(id, look.trail, cars[id], seconds);
      else this.flourishes?.breakOff(id);
    }
    this.flourishes?.pool.show(seconds);
  }

  react(event: MatchEvent, seconds: number, { cars }: Picture, lineup: readonly Entrant[]): void {
    if (event.type !== 'fall' && event.type !== 'goal') return;
    const scorer = event.type === 'fall' ? event.by : event.isOwn ? NOBODY : event.car;
    const burst = lineup[scorer]?.look?.burst;
    const { x, z } = event.type === 'fall' ? cars[event.car] : event;
    if (burst) this.flourishes?.burst(burst, { x, y: 0, z }, seconds);
  }

  /** After a failed download, the next match tries again. */
  clear(): void {
    this.flourishes?.pool.hide();
    if (this.request === 'failed') this.request = 'none';
  }

  private async fetch(): Promise<void> {
    this.request = 'made';
    try {
      const layer = await import(/* webpackChunkName: "prizes" */ './flourish-layer');
      this.flourishes = await layer.loadFlourishes(this.scene);
    } catch {
      this.request = 'failed';
    }
  }
}
