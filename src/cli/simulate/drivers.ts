import { statSync } from 'node:fs';
import { createBot } from '../../control/bots/bot';
import { chaser } from '../../control/bots/chaser';
import type { DriverMaker } from '../../control/bots/driver';
import { LEVEL_IDS } from '../../control/bots/levels';
import { TEMPERAMENT_IDS } from '../../control/bots/temperaments';
import { idleCommand } from '../../model/command';
import { oneOf } from './options';

/** The first driver is treated as the game treats a player. */
const PEOPLE = [0];

/** The built-in driver of that name, or nothing if it is a module's path. Refuses all else. */
export function builtInDriver(name: string): DriverMaker | undefined {
  if (name === 'chaser') return chaser;
  if (name === 'idle') return () => idleCommand;

  const level = LEVEL_IDS.find((id) => name === id || name.startsWith(`${id}:`));
  if (level) {
    const suffix = name.slice(level.length + 1);
    const temperament = name === level ? undefined : oneOf('temperament', suffix, TEMPERAMENT_IDS);
    return (carId, seed) => createBot({ carId, level, temperament, seed, people: PEOPLE });
  }

  if (!statSync(name, { throwIfNoEntry: false })?.isFile()) {
    const builtIn = [...LEVEL_IDS, 'chaser', 'idle'].join(', ');
    throw new Error(`There is no driver or file "${name}". Use ${builtIn} or a module's path.`);
  }
  return undefined;
}
