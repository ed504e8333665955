import type { StringKey } from '../../words/table';
import { button, type Button, type Describe, type IconName } from '../screen';
import type { Needs } from '../services';
import { muteCorner, settingsButton, vrCorner } from './corners';
import { viewerButtons } from './vr';

export function titleScreen(needs: Needs<'couchMatch' | 'matches' | 'profile' | 'vr'>): Describe {
  const { say, couchMatch, matches, screens, vr } = needs;
  const tile = (
    to: 'friends' | 'cup' | 'free-play' | 'garage',
    key: StringKey,
    icon: IconName,
  ): Button => button(to, { label: say(key), icon, act: () => screens.open({ to }) });
  const play = couchMatch.isLinked ? () => void couchMatch.start() : matches.play;
  const lastResults = button('last-results', { icon: 'cup', act: matches.showLastResults });

  return () => ({
    name: 'title',
    shape: 'title',
    title: say('game.name'),
    actions: [button('play', { label: say('action.play'), icon: 'play', act: play })],
    body: [
      tile('friends', 'friends.title', 'friends'),
      tile('cup', 'cup.title', 'cup'),
      tile('free-play', 'setup.title', 'sliders'),
      tile('garage', 'garage.title', 'car'),
      ...(vr.active ? [settingsButton(needs), ...viewerButtons(needs)] : []),
    ],
    corners: {
      left: [vrCorner(needs), ...(matches.hasLastResults ? [lastResults] : [])],
      right: [muteCorner(needs), { ...settingsButton(needs), label: undefined }],
    },
  });
}
