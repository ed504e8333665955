import { BODIES, type Body } from '../../../model/bodies';
import { CHASSIS } from '../garage';
import type { Needs } from '../services';
import { PAINTS } from '../../session/paints';
import { mix, shareOf } from '../../../model/arithmetic';
import { chosenName, turntableOf } from './custom-car';
import { outfitTabs } from './outfit';
import { button, type Button, type Describe, type Meter, type Swatch } from '../screen';

const FIGURES = ['mass', 'speed', 'grip'] as const;
/** The weakest car's bar is this full. */
const LEAST_SHARE = 0.25;

function meterOf({ say, profile }: Needs<'profile'>, figure: keyof Body): Meter {
  const all = Object.values(BODIES).map((body) => body[figure]);
  const rank = shareOf(BODIES[profile.settings.body][figure], Math.min(...all), Math.max(...all));
  return { kind: 'meter', label: say(`garage.${figure}`), share: mix(LEAST_SHARE, 1, rank) };
}

function swatchOf({ profile }: Needs<'profile'>, paint: number): Swatch {
  const selected = paint === profile.settings.paint;
  return {
    kind: 'swatch',
    name: `paint-${paint}`,
    paint,
    selected,
    act: () => profile.change({ paint }),
  };
}

function workshopButtons({ say, screens, garage, vr }: Needs<'garage' | 'vr'>): Button[] {
  const bring = button('import', {
    label: say('action.import'),
    icon: 'open',
    act: () => screens.open({ to: 'import' }),
  });
  const edit = button('edit', {
    label: say('garage.edit'),
    icon: 'pencil',
    act: () => screens.open({ to: 'custom-car' }),
  });
  // File pickers and typing cannot be worked from inside the viewer.
  if (vr.active) return [];
  return garage.chosen ? [bring, edit] : [bring];
}

export function garageScreen(needs: Needs<'garage' | 'profile' | 'vr' | 'attempt'>): Describe {
  const { say, screens, garage, profile, attempt } = needs;
  void attempt(() => garage.listCars());
  return () => ({
    name: 'garage',
    shape: 'side',
    title: say('garage.title'),
    body: [
      {
        kind: 'choice',
        name: 'car',
        label: say(`boost.${garage.chosen ? CHASSIS : profile.settings.body}`),
        value: chosenName(needs) ?? say(`body.${profile.settings.body}`),
        step: (direction) => void attempt(() => garage.step(direction)),
      },
      ...FIGURES.map((figure) => meterOf(needs, figure)),
      ...PAINTS.map((_, paint) => swatchOf(needs, paint)),
    ],
    aside: outfitTabs(needs),
    actions: [
      button('done', { label: say('action.done'), icon: 'check', act: screens.close }),
      button('replays', {
        label: say('replays.title'),
        icon: 'film',
        act: () => screens.open({ to: 'replays' }),
      }),
      ...workshopButtons(needs),
    ],
    back: screens.close,
    exhibit: turntableOf(needs),
  });
}
