import type { Member, Roster } from './messages';

/** Everyone in a room. A big screen is no one, though it may host. */
export function peopleIn({ members }: Roster): Member[] {
  return members.filter(({ role }) => role !== 'screen');
}
