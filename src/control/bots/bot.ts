import { assistAtEdge } from '../edge-assist';
import { chaser } from './chaser';
import type { Driver } from './driver';
import type { LevelId } from './levels';
import type { TemperamentId } from './temperaments';

export interface BotOptions {
  carId: number;
  level: LevelId;
  temperament: TemperamentId;
  seed: number;
}

export function createBot({ carId }: BotOptions): Driver {
  const chase = chaser(carId);
  return (state) => {
    const command = chase(state);
    assistAtEdge(state, carId, command);
    return command;
  };
}
