import { createRandom, randomItem } from '../../../model/random';
import type { Profile } from '../profile';

/** A name for someone who has typed none, in their language. */
export function drawName(say: Profile['say'], seed: number): string {
  const random = createRandom(seed);
  const draw = (key: 'name.firsts' | 'name.lasts'): string =>
    randomItem(random, say(key).split(','));
  return say('name.drawn', { first: draw('name.firsts'), last: draw('name.lasts') });
}
