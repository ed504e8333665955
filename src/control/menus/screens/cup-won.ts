import { signal } from '@preact/signals-core';
import type { Rival } from '../../bots/roster';
import type { Entrant } from '../../session/seats';
import { dressed } from '../../session/wardrobe';
import { CHALLENGES } from '../cup/challenges';
import { totalStars } from '../cup/goals';
import { portraitOfRival, PRIZES, rivalAt } from '../cup/prizes';
import { MOST_STARS } from '../cup/trail';
import { button, paragraph, type Describe, type Exhibit } from '../screen';
import type { Needs } from '../services';
import { nextPrizeCard } from './prize-cards';

const SECONDS_A_SPEECH = 3.5;
/** The last to be beaten speaks first. */
const SPEAKERS = PRIZES.flatMap((prize) => (prize.slot === 'head' ? prize.rival : [])).reverse();

function entrantOf({ name, body, paint, head }: Rival): Entrant {
  return { name, body, paint, look: { head, hat: 'party' } };
}

/** The champion on the podium, while the rivals take turns to say their piece. */
export function cupWonScreen(needs: Needs<'profile' | 'garage' | 'cue'>): Describe {
  const { say, screens, profile, garage, cue } = needs;
  const runnersUp = CHALLENGES.slice(-2).reverse().map(rivalAt).map(entrantOf);
  const entrants = dressed(
    [
      { ...garage.entrant(), driver: 'local' as const },
      ...runnersUp.map((rival) => ({ ...rival, driver: 'bot' as const })),
    ],
    false,
  );
  const exhibit: Exhibit = { kind: 'podium', entrants, confetti: true };
  const turn = signal(0);
  let age = 0;
  cue('star');

  function run(seconds: number): void {
    age += seconds;
    turn.value = Math.floor(age / SECONDS_A_SPEECH) % SPEAKERS.length;
  }

  return () => {
    const speaker = SPEAKERS[turn.value];
    const stars = totalStars(profile.progress);
    return {
      name: 'cup-won',
      shape: 'side',
      title: say('ending.title'),
      body: [
        { kind: 'crowd', pictures: SPEAKERS.map(portraitOfRival), speaker: turn.value },
        {
          kind: 'card',
          picture: portraitOfRival(speaker),
          paint: speaker.paint,
          title: speaker.name,
          text: say(`ending.${speaker.head}`),
        },
        paragraph(
          say(stars < MOST_STARS ? 'ending.stars' : 'ending.perfect', { stars, most: MOST_STARS }),
        ),
      ],
      aside: [nextPrizeCard(needs)],
      actions: [
        button('done', { label: say('action.done'), icon: 'check', act: screens.close }),
        button('garage', {
          label: say('garage.title'),
          icon: 'car',
          act: () => screens.replace({ to: 'garage' }),
        }),
      ],
      back: screens.close,
      exhibit,
      run,
    };
  };
}
