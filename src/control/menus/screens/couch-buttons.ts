import { button, paragraph, type Button, type Paragraph, type Toggle } from '../screen';
import type { Needs } from '../services';

/** The way back to joining and picking. In a room, the match goes on meanwhile. */
export function playersButton(needs: Needs<'matches' | 'couchMatch'>): Button {
  const { say, screens, matches, couchMatch } = needs;
  if (matches.party) {
    const act = (): void => screens.open({ to: 'couch' });
    return button('players', { label: say('couch.cars'), icon: 'car', act });
  }
  return button('players', {
    label: say('couch.players'),
    icon: 'friends',
    act: couchMatch.gather,
  });
}

export function pointingToggle({ say, couch }: Needs<'couch'>): Toggle {
  const on = couch.steering === 'point';
  const act = (): void => void (couch.steering = on ? 'buttons' : 'point');
  return { kind: 'toggle', name: 'pointing', label: say('couch.pointing'), on, act };
}

/** Whose gamepad has dropped out, and who is first in line for one that comes. */
export function dropOutLines({ say, couch }: Needs<'couch'>): Paragraph[] {
  const names = couch.missing.map(({ name }) => name);
  if (names.length === 0) return [];
  return [
    paragraph(say('couch.lost', { name: names.join(say('couch.comma')) }), 'warning'),
    paragraph(say('couch.reconnect', { name: names[0] }), 'stick'),
  ];
}
