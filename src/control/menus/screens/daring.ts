import { cleanName, MAX_NAME_LENGTH } from '../../formats/cars/custom-car';
import { dareUrl } from '../../formats/links/dare';
import { challengeScore } from '../../formats/links/score';
import type { Coverage } from '../match/coverage';
import { button, type Button } from '../screen';
import type { Needs } from '../services';

export type DaringNeeds = Needs<'profile' | 'notices' | 'sharing' | 'pageUrl' | 'ask'>;

async function dare(needs: DaringNeeds, { booking: { plan }, session }: Coverage): Promise<void> {
  const { say, sharing, pageUrl, notices, profile } = needs;
  const score = challengeScore(session.state, session.followedCar);
  const url = dareUrl(pageUrl, { plan, score, name: profile.settings.name });
  const outcome = await sharing.shareLink(url, say('link.invitation', { score }));
  if (outcome === 'copied') notices.add({ key: 'link.copied', values: { score } });
}

/** It never stops to ask for a name: it carries the player's, if they have one. */
export function dareButton(needs: DaringNeeds, coverage: Coverage): Button {
  const act = (): void => void needs.notices.attempt(() => dare(needs, coverage));
  return button('share', { label: needs.say('results.share'), icon: 'share', act });
}

/** For a player with no name yet: asks for one, keeps it, and sends the dare. */
export function signButtons(needs: DaringNeeds, coverage: Coverage): Button[] {
  const { say, profile, notices, ask } = needs;
  async function sign(): Promise<void> {
    const typed = await ask({
      label: say('results.askName'),
      value: '',
      maxLength: MAX_NAME_LENGTH,
      accept: say('results.share'),
      cancel: say('action.cancel'),
    });
    if (typed === undefined) return;
    profile.change({ name: cleanName(typed) });
    await dare(needs, coverage);
  }
  const act = (): void => void notices.attempt(sign);
  if (cleanName(profile.settings.name)) return [];
  return [button('sign', { label: say('results.sign'), icon: 'pencil', act })];
}
