import type { BodyId } from '../../model/setup';
import type { TemperamentId } from './temperaments';

export interface Rival {
  name: string;
  temperament: TemperamentId;
  body: BodyId;
}

export const ROSTER: readonly Rival[] = [
  { name: 'Rusty', temperament: 'charger', body: 'classic' },
  { name: 'Bison', temperament: 'charger', body: 'bruiser' },
  { name: 'Zippy', temperament: 'charger', body: 'dart' },
  { name: 'Coyote', temperament: 'flanker', body: 'dart' },
  { name: 'Lasso', temperament: 'flanker', body: 'classic' },
  { name: 'Gecko', temperament: 'flanker', body: 'beetle' },
  { name: 'Possum', temperament: 'baiter', body: 'beetle' },
  { name: 'Mirage', temperament: 'baiter', body: 'classic' },
  { name: 'Buzzard', temperament: 'vulture', body: 'bruiser' },
  { name: 'Rattler', temperament: 'vulture', body: 'dart' },
  { name: 'Cactus', temperament: 'vulture', body: 'beetle' },
];
