import type { ModeId } from '../../../model/setup';
import type { StringKey } from '../../words/table';
import { button, type Button, type Describe, type IconName } from '../screen';
import type { Needs } from '../services';
import { muteCorner, settingsButton, vrCorner } from './corners';
import { viewerButtons } from './vr';

type Tile = 'cup' | 'daily' | 'free-play' | 'garage' | 'replays';

export function titleScreen(needs: Needs<'matches' | 'profile' | 'vr'>): Describe {
  const { say, matches, screens, vr } = needs;
  const play = (mode?: ModeId): void => void matches.start(matches.quickPlan(mode));
  const mode = (id: ModeId, icon: IconName): Button =>
    button(id, { label: say(`mode.${id}`), icon, act: () => play(id) });
  const tile = (to: Tile, key: StringKey, icon: IconName): Button =>
    button(to, { label: say(key), icon, act: () => screens.open({ to }) });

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
      tile('cup', 'cup.title', 'cup'),
      tile('daily', 'daily.title', 'calendar'),
      tile('free-play', 'setup.title', 'sliders'),
      tile('garage', 'garage.title', 'car'),
      tile('replays', 'replays.title', 'film'),
      ...(vr.active ? [settingsButton(needs), ...viewerButtons(needs)] : []),
    ],
    corners: {
      left: [vrCorner(needs)],
      right: [muteCorner(needs), { ...settingsButton(needs), label: undefined }],
    },
  });
}
