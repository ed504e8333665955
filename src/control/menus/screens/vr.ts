import type { Needs } from '../services';
import { button, paragraph, type Button, type Describe } from '../screen';

function exitButton({ say, vr }: Needs<'vr'>): Button {
  return button('exit-vr', { label: say('vr.exit'), icon: 'exit', act: vr.exit });
}

/** What only a player in the viewer needs. */
export function viewerButtons(needs: Needs<'vr'>): Button[] {
  const { say, screens } = needs;
  const act = (): void => screens.open({ to: 'vr-recentre' });
  return [
    button('recentre', { label: say('vr.recentre'), icon: 'recentre', act }),
    exitButton(needs),
  ];
}

/** Holds the match while the phone goes into the viewer. */
export function readyScreen(needs: Needs<'vr' | 'profile' | 'viewer' | 'skipsLessons'>): Describe {
  const { say, screens, profile, viewer, skipsLessons } = needs;
  const ready = (): void => {
    viewer.recentre();
    if (profile.settings.vrLessonSeen || skipsLessons) screens.close();
    else screens.replace({ to: 'vr-lesson' });
  };
  const useDwell = (): void => profile.change({ vrDwell: true });
  return () => ({
    name: 'vr-ready',
    shape: 'dialog',
    isViewerOnly: true,
    title: say('vr.readyTitle'),
    body: [paragraph(say(profile.settings.vrDwell ? 'vr.dwellOn' : 'vr.readyText'))],
    actions: [
      button('ready', { label: say('vr.ready'), icon: 'check', act: ready }),
      exitButton(needs),
      button('no-button', { label: say('vr.noButton'), icon: 'camera', act: useDwell }),
    ],
    followsHead: true,
    alwaysDwell: 'no-button',
  });
}

export function lessonScreen({ say, screens, profile }: Needs<'profile'>): Describe {
  const finish = (): void => {
    profile.change({ vrLessonSeen: true });
    screens.close();
  };
  return () => ({
    name: 'vr-lesson',
    shape: 'dialog',
    isViewerOnly: true,
    title: say('vr.lessonTitle'),
    body: [
      paragraph(say(`vr.lesson.${profile.settings.vrSteering}`), 'wheel'),
      paragraph(say('vr.lessonButton'), 'boost'),
      paragraph(say('vr.lessonPause'), 'pause'),
    ],
    actions: [button('got-it', { label: say('vr.gotIt'), icon: 'check', act: finish })],
  });
}

/** A step of its own, since the player had to look aside to choose it. */
export function recentreScreen({ say, screens, viewer }: Needs<'viewer'>): Describe {
  const recentre = (): void => {
    viewer.recentre();
    screens.close();
  };
  return () => ({
    name: 'vr-recentre',
    shape: 'dialog',
    isViewerOnly: true,
    title: say('vr.recentre'),
    body: [paragraph(say('vr.recentreText'))],
    actions: [button('ready', { label: say('vr.ready'), icon: 'recentre', act: recentre })],
    back: screens.close,
    followsHead: true,
  });
}
