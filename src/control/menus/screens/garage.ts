import { BODIES, type Body } from '../../../model/bodies';
import type { Game } from '../game';
import { PAINTS } from '../../session/paints';
import { mix, shareOf } from '../../../model/arithmetic';
import { customCarScreen, importScreen, turntableOf } from './custom-car';
import { button, type Button, type Describe, type Meter, type Swatch } from '../screen';

const FIGURES = ['mass', 'speed', 'grip'] as const;
/** The weakest car's bar is this full. */
const LEAST_SHARE = 0.25;

function meterOf(game: Game, figure: keyof Body): Meter {
  const all = Object.values(BODIES).map((body) => body[figure]);
  const rank = shareOf(BODIES[game.settings.body][figure], Math.min(...all), Math.max(...all));
  return { kind: 'meter', label: game.say(`garage.${figure}`), share: mix(LEAST_SHARE, 1, rank) };
}

function swatchOf(game: Game, paint: number): Swatch {
  const selected = paint === game.settings.paint;
  return {
    kind: 'swatch',
    name: `paint-${paint}`,
    paint,
    selected,
    act: () => game.change({ paint }),
  };
}

function workshopButtons(game: Game): Button[] {
  const { say, screens, garage } = game;
  const bring = button('import', {
    label: say('action.import'),
    icon: 'open',
    act: () => screens.open(importScreen(game)),
  });
  const edit = button('edit', {
    label: say('garage.edit'),
    icon: 'pencil',
    act: () => screens.open(customCarScreen(game)),
  });
  // File pickers and typing cannot be worked from inside the viewer.
  if (game.vr.active) return [];
  return garage.chosen ? [bring, edit] : [bring];
}

export function garageScreen(game: Game): Describe {
  const { say, screens, garage } = game;
  void game.attempt(() => garage.listCars());
  return () => ({
    name: 'garage',
    shape: 'side',
    title: say('garage.title'),
    body: [
      {
        kind: 'choice',
        name: 'car',
        label: say('garage.car'),
        value: garage.chosen?.name ?? say(`body.${game.settings.body}`),
        step: (direction) => void game.attempt(() => garage.step(direction)),
      },
      ...FIGURES.map((figure) => meterOf(game, figure)),
      ...PAINTS.map((_, paint) => swatchOf(game, paint)),
    ],
    actions: [
      button('done', { label: say('action.done'), icon: 'check', act: screens.close }),
      ...workshopButtons(game),
    ],
    back: screens.close,
    exhibit: turntableOf(game),
  });
}
