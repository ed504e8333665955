import { amountWon, lookOf, nextPrize, type Prize } from '../cup/prizes';
import type { PictureCard } from '../screen';
import type { Needs } from '../services';

export function prizeName({ say }: Needs, prize: Prize): string {
  return prize.slot === 'head' ? prize.rival.name : say(`prize.${prize.id}`);
}

function needWords({ say }: Needs, { need }: Prize): string {
  if (need.of === 'stop') return say('need.stop', { stop: say(need.stop.title) });
  return say(`need.${need.of}`, { count: need.count });
}

/** What opens a prize, and how far the player has come. */
export function lockedCard(needs: Needs<'profile'>, prize: Prize, title: string): PictureCard {
  const need = needWords(needs, prize);
  const card: PictureCard = { kind: 'card', picture: prize.picture, title, text: need };
  const most = prize.need.count;
  if (most === 1) return card;
  const have = amountWon(needs.profile.progress, prize.need);
  return { ...card, text: needs.say('earn.progress', { need, have, most }), share: have / most };
}

export function nextPrizeCard(needs: Needs<'profile'>): PictureCard {
  const { say, profile } = needs;
  const prize = nextPrize(profile.progress);
  if (prize) return lockedCard(needs, prize, say('earn.next', { name: prizeName(needs, prize) }));
  return { kind: 'card', icon: 'cup', title: say('earn.all'), text: say('earn.allDetail') };
}

/** Whether there are any, and the player has put them on. */
export function isWearing({ profile }: Needs<'profile'>, prizes: readonly Prize[]): boolean {
  const look = lookOf(prizes);
  return prizes.length > 0 && prizes.every(({ slot }) => profile.settings[slot] === look[slot]);
}

/** One card for all that a match has earned, which a tap puts on. None if it earned nothing. */
export function newPrizeCards(
  needs: Needs<'profile' | 'garage' | 'matches' | 'friends'>,
  prizes: readonly Prize[],
): PictureCard[] {
  if (prizes.length === 0) return [];
  const { say, profile, garage, matches, friends } = needs;
  function wear(): void {
    profile.change(lookOf(prizes));
    const { body, paint, look } = garage.entrant(profile.asked.body);
    matches.party?.ask({ type: 'dress', outfit: { name: friends.name, body, paint, look } });
  }
  const [name, other] = prizes.map((prize) => prizeName(needs, prize));
  const count = prizes.length - 1;
  const names =
    count === 0 ? name : say(count === 1 ? 'earn.and' : 'earn.more', { name, other, count });
  return [
    {
      kind: 'card',
      picture: prizes[0].picture,
      title: say('earn.new', { names }),
      text: say(isWearing(needs, prizes) ? 'earn.worn' : 'earn.wear'),
      press: { name: 'wear', tone: 'boost', act: wear },
    },
  ];
}
