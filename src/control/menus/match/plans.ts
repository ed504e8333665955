import { MODES, suits } from '../../../model/modes/list';
import { ARENA_IDS, type ArenaId } from '../../../model/setup';
import type { Settings } from '../../formats/saves/settings';
import { paired, type GameId, type MatchChoice } from '../../session/choice';
import type { Profile } from '../profile';
import type { Stakes } from './stakes';

/** A choice that is yet to be given its seed. */
export type Sketch = Omit<MatchChoice, 'seed'>;

export const CLASSIC_DUEL = { mode: 'duel', arena: 'canyon' } as const;
export const LOCAL_PARTY = { mode: 'party', bots: 5, pickups: true } as const;
/** An even number of cars, so that the parked one stands straight ahead of the learner. */
const LESSON = {
  mode: 'brawl',
  arena: 'canyon',
  bots: 3,
  difficulty: 'easy',
  pickups: false,
  length: 45,
  parksRival: true,
} as const;

/** How many rivals a mode has, where that is not the player's choice. */
export function fixedRivalsOf(mode: GameId): number | undefined {
  return mode === 'party' ? undefined : MODES[mode].rivals;
}

/** The match that free play is set to. */
export function chosenSketch(settings: Readonly<Settings>): Sketch {
  const { mode, difficulty, bots, body, pickups } = settings;
  return { ...paired(settings), difficulty, body, pickups, bots: fixedRivalsOf(mode) ?? bots };
}

/** The match that the link asks for: a duel, but for what it says. */
export function linkedSketch({ asked, settings }: Profile): Sketch {
  const chosen = chosenSketch({ ...settings, mode: asked.mode ?? CLASSIC_DUEL.mode });
  return {
    ...chosen,
    arena: asked.arena ?? chosen.arena,
    body: asked.body ?? chosen.body,
    bots: asked.bots ?? chosen.bots,
    difficulty: asked.difficulty ?? chosen.difficulty,
    ...(asked.length && { length: asked.length }),
  };
}

export function partySketch(profile: Profile, arena: ArenaId): Sketch {
  const { body, difficulty } = linkedSketch(profile);
  return { ...LOCAL_PARTY, arena, body, difficulty };
}

export function arenaAfter(arena: ArenaId): ArenaId {
  const open = ARENA_IDS.filter((id) => suits('brawl', id));
  return open[(open.indexOf(arena) + 1) % open.length];
}

/** What Play starts: the link's match if it names one, else the lesson, and after that a party. */
export function offerOfPlay(profile: Profile): { sketch: Sketch; stakes: Stakes } {
  const { asked, settings, progress } = profile;
  const linked = linkedSketch(profile);
  const parts = [asked.mode, asked.arena, asked.bots, asked.difficulty, asked.length];
  if (parts.some((part) => part !== undefined)) return { sketch: linked, stakes: { kind: 'free' } };
  const canDrive = settings.lessonSeen || Object.values(progress.stars).some((stars) => stars > 0);
  if (canDrive) return { sketch: partySketch(profile, settings.arena), stakes: { kind: 'free' } };
  return { sketch: { ...LESSON, body: linked.body }, stakes: { kind: 'lesson' } };
}
