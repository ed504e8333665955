import { ARENA_SOUNDS } from './arena-sounds';
import { normalise, type Clip } from './clip';
import { SHOW_SOUNDS } from './show-sounds';
import { STEMS, type Stem } from './stems';

const EFFECTS = { ...SHOW_SOUNDS, ...ARENA_SOUNDS };

export type Effect = keyof typeof EFFECTS;
export type ClipName = Effect | Stem;

/** Every clip, effects first: the countdown may be waiting for them. */
export function* renderClips(): Generator<[ClipName, Clip]> {
  for (const name of Object.keys(EFFECTS) as Effect[]) yield [name, normalise(EFFECTS[name]())];
  for (const name of Object.keys(STEMS) as Stem[]) yield [name, STEMS[name]()];
}
