import { signal } from '@preact/signals-core';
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

/** Asks for a name, keeps it, and sends the dare. */
async function sign(needs: DaringNeeds, coverage: Coverage): Promise<void> {
  const { say, profile, ask } = needs;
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

export interface Daring {
  /** It never stops to ask for a name: it carries the player's, if they have one. */
  dareButton(): Button;
  /** None until a player with no name has reached for a dare. */
  signButtons(): Button[];
}

export function daringOf(needs: DaringNeeds, coverage: Coverage): Daring {
  const { say, profile, notices } = needs;
  const hasDared = signal(false);
  function actOnDare(): void {
    hasDared.value = true;
    void notices.attempt(() => dare(needs, coverage));
  }
  const actOnSign = (): void => void notices.attempt(() => sign(needs, coverage));
  return {
    dareButton: () =>
      button('share', { label: say('results.share'), icon: 'share', act: actOnDare }),
    signButtons: () =>
      hasDared.value && !cleanName(profile.settings.name)
        ? [button('sign', { label: say('results.sign'), icon: 'pencil', act: actOnSign })]
        : [],
  };
}
