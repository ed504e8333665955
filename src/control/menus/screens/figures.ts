import type { Show } from '../../session/show';
import type { Nameplate } from '../screen';

/** Minutes and seconds, as in 1:05. */
export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export function driverOf({ lineup, localCar }: Show, id: number): Nameplate {
  const { name, paint } = lineup[id];
  return { name, paint, local: id === localCar };
}
