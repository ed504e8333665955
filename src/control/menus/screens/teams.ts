import { TEAM_PAINTS } from '../../session/paints';
import type { Show } from '../../session/show';
import type { Standing } from '../hud';
import type { Needs } from '../services';

export function teamName({ say }: Needs, side: number): string {
  return say(side === 0 ? 'team.blue' : 'team.orange');
}

/** In a match between teams, the two sides take the drivers' place on the board. */
export function bySide(needs: Needs, { lineup }: Show, drivers: Standing[]): Standing[] {
  if (lineup[0].side === undefined) return drivers;
  const teams = TEAM_PAINTS.map((paint, side) => {
    const team = drivers.filter(({ car }) => lineup[car].side === side);
    const { car, score, local } = team.find((driver) => driver.local) ?? team.at(0) ?? drivers[0];
    return { car, score, local, paint, name: teamName(needs, side), out: false };
  });
  return teams.sort((a, b) => b.score - a.score).map((team, at) => ({ ...team, place: at + 1 }));
}
