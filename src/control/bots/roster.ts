import type { BodyId } from '../../model/setup';
import type { TemperamentId } from './temperaments';

export interface Rival {
  name: string;
  temperament: TemperamentId;
  body: BodyId;
  head: HeadId;
  /** An index into PAINTS. The first paint is left to the player. */
  paint: number;
}

/** Saves, replays and links hold these, so none is ever renamed. */
export type HeadId =
  | 'rusty'
  | 'bison'
  | 'zippy'
  | 'coyote'
  | 'lasso'
  | 'gecko'
  | 'possum'
  | 'mirage'
  | 'buzzard'
  | 'rattler'
  | 'cactus';

export const ROSTER: readonly Rival[] = [
  { name: 'Rusty', temperament: 'charger', body: 'classic', head: 'rusty', paint: 2 },
  { name: 'Bison', temperament: 'charger', body: 'bruiser', head: 'bison', paint: 8 },
  { name: 'Zippy', temperament: 'charger', body: 'dart', head: 'zippy', paint: 1 },
  { name: 'Coyote', temperament: 'flanker', body: 'dart', head: 'coyote', paint: 9 },
  { name: 'Lasso', temperament: 'flanker', body: 'classic', head: 'lasso', paint: 5 },
  { name: 'Gecko', temperament: 'flanker', body: 'beetle', head: 'gecko', paint: 7 },
  { name: 'Possum', temperament: 'baiter', body: 'beetle', head: 'possum', paint: 6 },
  { name: 'Mirage', temperament: 'baiter', body: 'classic', head: 'mirage', paint: 3 },
  { name: 'Buzzard', temperament: 'vulture', body: 'bruiser', head: 'buzzard', paint: 10 },
  { name: 'Rattler', temperament: 'vulture', body: 'dart', head: 'rattler', paint: 4 },
  { name: 'Cactus', temperament: 'vulture', body: 'beetle', head: 'cactus', paint: 11 },
];
