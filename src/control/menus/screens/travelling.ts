import type { RouteTo } from '../routes';
import { button, paragraph, type Describe } from '../screen';
import type { Needs } from '../services';

/** Stands in while a party's next arena loads. */
export function travellingScreen(
  { say, screens }: Needs,
  { arena }: RouteTo<'travelling'>,
): Describe {
  return () => ({
    name: 'travelling',
    shape: 'bar',
    body: [paragraph(say('party.nextStop', { arena: say(`arena.${arena}`) }))],
    actions: [button('go-back', { icon: 'back', onPurpose: true, act: screens.close })],
    back: screens.close,
  });
}
