import type { ModeId } from '../../../model/setup';
import type { Game } from '../game';
import type { StringKey } from '../../words/table';
import { dailyScreen } from './briefings';
import { muteCorner, vrCorner } from './corners';
import { cupScreen } from './cup';
import { freePlayScreen } from './free-play';
import { garageScreen } from './garage';
import { replaysScreen } from './replays';
import { button, type Button, type Describe, type IconName } from '../screen';
import { settingsButton } from './settings';
import { viewerButtons } from './vr';

export function titleScreen(game: Game): Describe {
  const { say, matches, screens } = game;
  const play = (mode?: ModeId): void => void matches.start(matches.quickPlan(mode));
  const mode = (id: ModeId, icon: IconName): Button =>
    button(id, { label: say(`mode.${id}`), icon, act: () => play(id) });
  const tile = (
    name: string,
    key: StringKey,
    icon: IconName,
    screen: (game: Game) => Describe,
  ): Button => button(name, { label: say(key), icon, act: () => screens.open(screen(game)) });

  return () => ({
    name: 'title',
    shape: 'title',
    title: say('game.name'),
    actions: [
      button('play', { label: say('action.play'), icon: 'play', act: () => play() }),
      mode('brawl', 'clash'),
      mode('survival', 'hexagon'),
    ],
    body: [
      tile('cup', 'cup.title', 'cup', cupScreen),
      tile('daily', 'daily.title', 'calendar', dailyScreen),
      tile('free-play', 'setup.title', 'sliders', freePlayScreen),
      tile('garage', 'garage.title', 'car', garageScreen),
      tile('replays', 'replays.title', 'film', replaysScreen),
      ...(game.vr.active ? [settingsButton(game), ...viewerButtons(game)] : []),
    ],
    corners: {
      left: [vrCorner(game)],
      right: [muteCorner(game), { ...settingsButton(game), label: undefined }],
    },
  });
}
