import type { Needs } from '../services';
import {
  matchCorners,
  muteCorner,
  settingsButton,
  steeringButtons,
  switchCamera,
  undoButtons,
} from './corners';
import { button, type Button, type Describe } from '../screen';
import { viewerButtons } from './vr';

export function pausedScreen(
  needs: Needs<'matches' | 'profile' | 'vr' | 'recentreCamera'>,
): Describe {
  const { say, screens, matches, profile, vr } = needs;
  const otherView = (): Button =>
    button('view', {
      label: say(profile.settings.vrView === 'seat' ? 'option.grandstand' : 'option.seat'),
      icon: 'camera',
      act: () => switchCamera(needs),
    });

  return () => ({
    name: 'paused',
    shape: 'dialog',
    title: say('pause.title'),
    actions: [
      button('continue', { label: say('pause.resume'), icon: 'play', act: screens.close }),
      button('menu', { label: say('action.menu'), icon: 'home', act: matches.quit }),
      button('start-over', { label: say('pause.restart'), icon: 'restart', act: matches.restart }),
    ],
    body: [
      ...undoButtons(needs),
      settingsButton(needs),
      ...steeringButtons(needs),
      ...(vr.active
        ? [otherView(), ...viewerButtons(needs)]
        : [
            {
              ...muteCorner(needs),
              label: say(profile.settings.muted ? 'setting.unmute' : 'setting.muted'),
            },
          ]),
    ],
    corners: matchCorners(needs, button('resume', { icon: 'play', act: screens.close })),
    back: screens.close,
    restart: matches.restart,
    isPause: true,
  });
}
