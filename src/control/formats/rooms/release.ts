import { ARENAS } from '../../../model/arenas';
import { BODIES } from '../../../model/bodies';
import { BOOSTS } from '../../../model/boosts';
import { hashState, hashText } from '../../../model/hash';
import { createMatch, step } from '../../../model/match';
import { BODY_IDS, MODE_IDS } from '../../../model/setup';
import { TUNING } from '../../../model/tuning';
import { WIRE_VERSION } from './messages';

const TRIAL_TICKS = 900;

let mark: string | undefined;

/** Equal in two releases that can share a room. It follows the rules, by playing a little. */
export function workOutReleaseMark(): string {
  const bodies = [...BODY_IDS];
  const state = createMatch({ mode: 'brawl', arena: 'pinball', seed: 1, bodies, pickups: true });
  const commands = bodies.map((_, car) => ({ throttle: 1, steer: car / 16, boost: car > 1 }));
  for (let tick = 0; tick < TRIAL_TICKS; tick++) step(state, commands);
  const rules = JSON.stringify([TUNING, BODIES, BOOSTS, ARENAS, MODE_IDS, hashState(state)]);
  return `${WIRE_VERSION}.${hashText(rules)}`;
}

export const releaseMark = (): string => (mark ??= workOutReleaseMark());
