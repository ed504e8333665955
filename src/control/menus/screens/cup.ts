import { CHALLENGES } from '../cup/challenges';
import type { Needs } from '../services';
import { starsWon } from '../cup/goals';
import { button, type Describe } from '../screen';

/** Each challenge opens once the one before it has a star. */
export function cupScreen({ say, screens, profile }: Needs<'profile'>): Describe {
  return () => {
    const earned = CHALLENGES.map((challenge) => starsWon(profile.progress, challenge));
    const stars = earned.reduce((sum, count) => sum + count, 0);
    const most = CHALLENGES.flatMap((challenge) => challenge.stars).length;
    const next = CHALLENGES[earned.indexOf(Math.min(...earned))];
    return {
      name: 'cup',
      shape: 'sheet',
      title: say('cup.heading', { stars, most }),
      body: CHALLENGES.map((challenge, at) =>
        button(challenge.id, {
          label: say(challenge.title),
          stars: earned[at],
          disabled: earned[at] === 0 && earned[at - 1] === 0,
          act: () => screens.open({ to: 'cup-challenge', challenge }),
        }),
      ),
      actions: [
        button('continue-cup', {
          label: say(next.title),
          icon: 'play',
          act: () => screens.open({ to: 'cup-challenge', challenge: next }),
        }),
        button('daily', {
          label: say('daily.title'),
          icon: 'calendar',
          act: () => screens.open({ to: 'daily' }),
        }),
      ],
      back: screens.close,
    };
  };
}
