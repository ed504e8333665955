import type { Game } from '../game';
import { matchCorners, muteCorner, switchCamera } from './corners';
import { button, type Button, type Describe } from '../screen';
import { settingsButton } from './settings';
import { viewerButtons } from './vr';

export function pausedScreen(game: Game): Describe {
  const { say, screens, matches } = game;
  const otherView = (): Button =>
    button('view', {
      label: say(game.settings.vrView === 'seat' ? 'option.grandstand' : 'option.seat'),
      icon: 'camera',
      act: () => switchCamera(game),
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
      settingsButton(game),
      ...(game.vr.active
        ? [otherView(), ...viewerButtons(game)]
        : [
            {
              ...muteCorner(game),
              label: say(game.settings.muted ? 'setting.unmute' : 'setting.muted'),
            },
          ]),
    ],
    corners: matchCorners(game, button('resume', { icon: 'play', act: screens.close })),
    back: screens.close,
  });
}
