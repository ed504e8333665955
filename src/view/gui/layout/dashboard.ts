import type { Hazards } from '../../vr/hazards';
import type { Hud } from '../../../control/menus/hud';
import { COLOURS } from '../theme';
import { boxAt, inset } from './boxes';
import { Layout } from './layout';

/** In layout units. */
export const DASHBOARD = boxAt(0, 0, 320, 96);

export interface Gauges extends Hazards {
  charge: number;
}

/** The player's score first: against the rival's in a duel, and with their place in a crowd. */
function scoreText({ standings, invitation }: Hud): string {
  const player = standings.find(({ local }) => local);
  const rivals = standings.filter(({ local }) => !local);
  if (invitation || !player || rivals.length === 0) return '';
  if (rivals.length === 1) return `${player.score} : ${rivals[0].score}`;
  return `${player.score}   #${player.place}`;
}

/** Score, time and boost, between two lamps for a rival behind. */
export function layOutDashboard(hud: Hud, gauges: Gauges, edgeText: string): Layout {
  const layout = new Layout();
  const score = scoreText(hud);
  const lamp = (lit: boolean): string => (lit ? COLOURS.coral : COLOURS.plum);
  const charged = gauges.charge >= 1 ? COLOURS.sun : COLOURS.violet;
  const track = boxAt(84, 72, 176, 14);

  layout.panel(inset(DASHBOARD, 1), COLOURS.sheet, {
    border: gauges.edge ? COLOURS.coral : COLOURS.violet,
  });
  layout.icon(boxAt(4, 24, 48), 'left', lamp(gauges.behindLeft));
  layout.icon(boxAt(268, 24, 48), 'right', lamp(gauges.behindRight));
  layout.text(boxAt(56, 2, 208, 40), score, { size: 38, colour: COLOURS.sun });
  layout.text(boxAt(56, score ? 40 : 20, 208, 30), gauges.edge ? edgeText : hud.status, {
    size: 26,
    colour: gauges.edge ? COLOURS.coral : COLOURS.cream,
  });
  layout.icon(boxAt(58, 67, 24), 'boost', charged);
  layout.panel(track, COLOURS.well);
  layout.panel({ ...track, width: Math.max(track.height, track.width * gauges.charge) }, charged);
  return layout;
}
