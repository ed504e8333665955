import { isShared } from '../../session/show';
import type { Needs } from '../services';
import {
  matchCorners,
  muteCorner,
  settingsButton,
  steeringButtons,
  switchCamera,
  undoButtons,
} from './corners';
import { button, type Button, type Describe, type Screen } from '../screen';
import { dropOutLines, playersButton, pointingToggle } from './couch-buttons';
import { viewerButtons } from './vr';

export function pausedScreen(
  needs: Needs<'couch' | 'couchMatch' | 'matches' | 'profile' | 'vr' | 'recentreCamera'>,
): Describe {
  const { say, screens, matches, profile, vr } = needs;
  const otherView = (): Button =>
    button('view', {
      label: say(profile.settings.vrView === 'seat' ? 'option.grandstand' : 'option.seat'),
      icon: 'camera',
      act: () => switchCamera(needs),
    });

  const alone = (): Screen => ({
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

  function together(): Screen {
    const screen = alone();
    const [resume, ...others] = screen.actions;
    const lines = dropOutLines(needs);
    const goOn = { ...resume, label: say('couch.goOn'), icon: 'bot' } as const;
    if (lines.length > 0) return { ...screen, actions: [goOn, ...others], body: lines };
    const extras = [settingsButton(needs), ...(vr.active ? viewerButtons(needs) : [])];
    const body = [...undoButtons(needs), playersButton(needs), ...extras, pointingToggle(needs)];
    return { ...screen, body };
  }

  return () => (isShared(matches.session) ? together() : alone());
}
