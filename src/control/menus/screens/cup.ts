import { CHALLENGES } from '../cup/challenges';
import { starsWon, totalStars } from '../cup/goals';
import { portraitOfRival, rivalAt } from '../cup/prizes';
import { FINAL, isOpen, isPassed, MOST_STARS, nextStop } from '../cup/trail';
import { button, type Describe, type Stop } from '../screen';
import type { Needs } from '../services';

/** The trail, with a rival at each stop and the trophy at its end. */
export function cupScreen({ say, screens, profile }: Needs<'profile'>): Describe {
  return () => {
    const { progress } = profile;
    const next = nextStop(progress);
    const stops = CHALLENGES.map((challenge): Stop => ({
      kind: 'stop',
      name: challenge.id,
      label: say(challenge.title),
      picture: portraitOfRival(rivalAt(challenge)),
      paint: rivalAt(challenge).paint,
      stars: starsWon(progress, challenge),
      disabled: !isOpen(progress, challenge),
      act: () => screens.open({ to: 'cup-challenge', challenge }),
    }));
    const trophy: Stop = {
      kind: 'stop',
      name: 'trophy',
      label: say('cup.trophy'),
      disabled: !isPassed(progress, FINAL),
      act: () => screens.open({ to: 'cup-won' }),
    };
    return {
      name: 'cup',
      shape: 'map',
      title: say('cup.heading', { stars: totalStars(progress), most: MOST_STARS }),
      body: [...stops, trophy],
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
      beckons: next.id,
      back: screens.close,
    };
  };
}
