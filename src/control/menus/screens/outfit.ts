import { portraitOf, type Look } from '../../session/looks';
import { isEarned, PRIZES, wornLook, type Prize } from '../cup/prizes';
import type { RouteTo } from '../routes';
import { button, type PictureCard, type Describe, type Tab } from '../screen';
import type { Needs } from '../services';
import { turntableOf } from './custom-car';
import { lockedCard, prizeName } from './prize-cards';

type Slot = keyof Look;

const LABELS = {
  head: 'look.head',
  hat: 'look.hat',
  trail: 'look.trail',
  burst: 'earn.burst',
} as const;

const prizesFor = (slot: Slot): Prize[] => PRIZES.filter((prize) => prize.slot === slot);

/** What is worn in each slot, as the way to change it. */
export function outfitTabs({ say, screens, profile }: Needs<'profile'>, open?: Slot): Tab[] {
  const { settings, progress } = profile;
  const look = wornLook(settings, progress);
  return (Object.keys(LABELS) as Slot[]).map((slot) => {
    const prizes = prizesFor(slot);
    const worn = prizes.find(({ id }) => id === look[slot]);
    const route = { to: 'outfit', slot } as const;
    return {
      kind: 'tab',
      name: slot,
      label: say(LABELS[slot]),
      picture:
        slot === 'head' ? portraitOf({ look, paint: settings.paint }) : (worn ?? prizes[0]).picture,
      isEmpty: slot !== 'head' && !worn,
      selected: slot === open,
      act: () => (open ? screens.replace(route) : screens.open(route)),
    };
  });
}

/** All that can go in one slot. What is not yet earned says what opens it. */
export function outfitScreen(
  needs: Needs<'profile' | 'garage'>,
  { slot }: RouteTo<'outfit'>,
): Describe {
  const { say, screens, profile } = needs;
  const prizes = prizesFor(slot);
  return () => {
    const { settings, progress } = profile;
    const worn = wornLook(settings, progress)[slot] ?? '';
    const choice = (id: string, title: string): PictureCard => ({
      kind: 'card',
      title,
      text: id === worn ? say('earn.chosen') : '',
      press: {
        name: `${slot}-${id || 'none'}`,
        tone: id === worn ? 'primary' : 'plain',
        act: () => profile.change({ [slot]: id }),
      },
    });
    const bare: PictureCard =
      slot === 'head'
        ? { ...choice('', say('look.helmet')), picture: portraitOf({ paint: settings.paint }) }
        : { ...choice('', say('earn.nothing')), icon: 'car' };
    const earned = prizes.filter((prize) => isEarned(progress, prize));
    const locked = prizes.filter((prize) => !earned.includes(prize));
    return {
      name: 'outfit',
      shape: 'side',
      title: say('earn.count', {
        slot: say(`look.${slot}`),
        have: earned.length,
        most: prizes.length,
      }),
      body: [
        bare,
        ...earned.map((prize) => ({
          ...choice(prize.id, prizeName(needs, prize)),
          picture: prize.picture,
        })),
        ...locked.map((prize) => ({
          ...lockedCard(needs, prize, prizeName(needs, prize)),
          isLocked: true,
        })),
      ],
      aside: outfitTabs(needs, slot),
      actions: [button('done', { label: say('action.done'), icon: 'check', act: screens.close })],
      back: screens.close,
      exhibit: turntableOf(needs),
    };
  };
}
