import type { MatchEvent } from '../../model/events';
import { between, type Bursts, type Pools } from './bursts';
import { SPARK } from './record-kinds';
import { DUST, EMBER, FIRE } from './tints';

const SPLINTERS = 26;

/** What flies when a tile cracks or drops, or a fence breaks. */
export function throwWreckage(
  pools: Pools,
  bursts: Bursts,
  event: MatchEvent,
  seconds: number,
): void {
  if (event.type === 'tile-crack') {
    bursts.ripple(event, 2.6, 0.4, FIRE, 0.9, seconds);
  } else if (event.type === 'tile-drop') {
    bursts.thump(event, seconds);
    bursts.pop(event, EMBER, seconds);
  } else if (event.type === 'rail-break') {
    bursts.thump(event, seconds);
    bursts.star(event, 1, 2, EMBER, seconds);
    for (let splinter = 0; splinter < SPLINTERS * bursts.richness; splinter++) {
      pools.sparks
        .add(SPARK.CONFETTI, seconds, between(0.8, 1.4))
        .at(event.x, 0.8, event.z)
        .along(between(-9, 9), between(4, 14), between(-9, 9), 1.2)
        .sized(between(0.1, 0.24), 16)
        .tinted(splinter % 3 ? DUST : FIRE);
    }
  }
}
