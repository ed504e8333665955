import type { Show } from '../../session/show';
import type { Exhibit, Placing, Widget } from '../screen';

const PODIUM_PLACES = 3;

/** The first three, or of a winning team as many as fit. */
function stepsOf(placings: readonly Placing[]): Placing[] {
  const winners = placings.filter(({ place }) => place === 1);
  return (winners.length > 1 ? winners : placings).slice(0, PODIUM_PLACES);
}

const isFootnote = (note: Widget): boolean =>
  note.kind === 'paragraph' && note.faint === true && !note.icon;

/** The first three on their steps, then `notes`, then everyone else, then the faint notes. */
export function placingWidgets(placings: readonly Placing[], notes: Widget[] = []): Widget[] {
  const steps = stepsOf(placings);
  const others = placings.slice(steps.length);
  const own = others.filter(({ driver }) => driver.local);
  // A lone player's own line must not fall to a later page.
  const isFarDown = own.length === 1 && others.indexOf(own[0]) > PODIUM_PLACES;
  const listed = isFarDown ? [...own, ...others.filter((other) => other !== own[0])] : others;
  return [
    { kind: 'podium', steps },
    ...notes.filter((note) => !isFootnote(note)),
    ...listed.map((placing): Widget => ({ kind: 'placing', ...placing })),
    ...notes.filter(isFootnote),
  ];
}

/** The cars of the first three, on the stage. */
export function podiumExhibit(
  lineup: Show['lineup'],
  placings: readonly Placing[],
  confetti: boolean,
): Exhibit {
  const cars = stepsOf(placings).map(({ driver }) => driver.car);
  return {
    kind: 'podium',
    entrants: cars.map((car) => lineup[car]),
    numbers: cars.map((car) => car + 1),
    confetti,
  };
}
