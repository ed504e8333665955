import { portraitOf } from '../../session/looks';
import { isHere, type Show } from '../../session/show';
import type { Nameplate } from '../hud';
import type { Needs } from '../services';

/** Minutes and seconds, as in 1:05. */
export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** A person with no name is "You", or a numbered player if there are several. */
export function driverName({ say }: Needs, { lineup }: Pick<Show, 'lineup'>, car: number): string {
  const { name, isMarkedBot } = lineup[car];
  if (name) return isMarkedBot ? say('room.bot', { name }) : name;
  const unnamed = lineup.filter((entrant) => !entrant.name);
  if (unnamed.length === 1) return say('game.you');
  return say('game.player', { number: unnamed.indexOf(lineup[car]) + 1 });
}

export function nameplateOf(needs: Needs, show: Show, car: number): Nameplate {
  const { name, paint, isMarkedBot } = show.lineup[car];
  const portrait = portraitOf(show.lineup[car]);
  // Lists put their own mark beside a bot's name.
  if (isMarkedBot) return { car, name, paint, portrait, local: false, bot: true };
  return {
    car,
    name: driverName(needs, show, car),
    paint,
    portrait,
    local: isHere(show, car),
  };
}
