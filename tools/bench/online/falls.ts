import { MOST_PREDICTED_TICKS } from '../../../src/control/session/command-log';
import { TICKS_PER_SECOND, type MatchState } from '../../../src/model/state';
import { TUNING } from '../../../src/model/tuning';
import type { Player } from './player';

export interface Fall {
  car: number;
  tick: number;
}

/** A growing list of the falls in the ticks and states that the server has sent a player. */
export function certainFalls({ session }: Player): Fall[] {
  const falls: Fall[] = [];
  const lastTicks: number[] = [];
  const note = ({ cars, tick: now }: MatchState): void => {
    for (const { id: car, phase, phaseTicks } of cars) {
      const tick = now - phaseTicks;
      if (phase === 'falling' && tick !== lastTicks[car]) falls.push({ car, tick });
      lastTicks[car] = tick;
    }
  };
  note(session.state);
  session.onTick(note);
  return falls;
}

/** A growing list of the falls that a player is shown, by an event or by a car that flies off. */
export function shownFalls(player: Player): Fall[] {
  const { events, picture } = player.session;
  const falls: Fall[] = [];
  const wasFalling: boolean[] = [];
  const note = (car: number, seconds: number): unknown =>
    falls.push({ car, tick: Math.ceil(seconds * TICKS_PER_SECOND) });
  let next = events.end;
  player.onFrame = () => {
    for (next = Math.max(next, events.first); next < events.end; next++) {
      const { event, seconds } = events.at(next);
      if (event.type === 'fall') note(event.car, seconds);
    }
    picture.cars.forEach(({ phase }, car) => {
      if (phase === 'falling' && !wasFalling[car]) note(car, picture.seconds);
      wasFalling[car] = phase === 'falling';
    });
  };
  return falls;
}

/** Whether that car really was falling then. A picture may be a little ahead of the fall's end. */
export function isAmong(falls: readonly Fall[], shown: Fall): boolean {
  const longest = TUNING.fallTicks + MOST_PREDICTED_TICKS;
  return falls.some(
    ({ car, tick }) => car === shown.car && shown.tick >= tick && shown.tick <= tick + longest,
  );
}
