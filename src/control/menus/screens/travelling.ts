import { signal } from '@preact/signals-core';
import type { RouteTo } from '../routes';
import { button, paragraph, type Describe } from '../screen';
import type { Needs } from '../services';

/** Others are still pressing for the next round, and the only button here would take their press. */
const DEAF_SECONDS = 1.5;

/** Stands in while a party's next arena loads. */
export function travellingScreen(
  { say }: Needs,
  { arena, turnBack }: RouteTo<'travelling'>,
): Describe {
  const isDeaf = signal(true);
  let age = 0;
  return () => ({
    name: 'travelling',
    shape: 'bar',
    body: [paragraph(say('party.nextStop', { arena: say(`arena.${arena}`) }))],
    actions: [
      button('go-back', { icon: 'back', onPurpose: true, disabled: isDeaf.value, act: turnBack }),
    ],
    back: turnBack,
    run: (seconds) => void (isDeaf.value = (age += seconds) < DEAF_SECONDS),
  });
}
