import { signal } from '@preact/signals-core';
import type { Needs } from '../services';
import { button, paragraph, type Button, type Describe, type Screen } from '../screen';

/** What only a player in the viewer needs. */
export function viewerButtons({ say, screens, vr }: Needs<'vr'>): Button[] {
  const act = (): void => screens.open({ to: 'vr-recentre' });
  return [
    button('recentre', { label: say('vr.recentre'), icon: 'recentre', act }),
    button('exit-vr', { label: say('vr.exit'), icon: 'exit', act: vr.exit }),
  ];
}

/** Both steps of putting the phone in hold the match, and scripts see them as one screen. */
function doorway(
  { say, vr, viewer }: Needs<'vr' | 'viewer'>,
  ...words: string[]
): Omit<Screen, 'actions'> {
  return {
    name: 'vr-ready',
    shape: 'dialog',
    isViewerOnly: true,
    followsHead: true,
    title: say('vr.readyTitle'),
    body: [...words, ...(viewer.hasToolbar ? [say('vr.hideToolbar')] : [])].map((text) =>
      paragraph(text),
    ),
    back: vr.exit,
  };
}

/** Until the phone is upright, fingers brush it all over: only Cancel does anything. */
export function placingScreen(needs: Needs<'vr' | 'viewer'>): Describe {
  const { say, vr, viewer } = needs;
  const cancel = (): Button =>
    button('exit-vr', { label: say('action.cancel'), icon: 'exit', act: vr.exit });
  // WebXR hides the page, and has a way out of its own.
  return () =>
    viewer.usesSensors
      ? { ...doorway(needs, say('vr.turnPhone')), actions: [cancel()], isInHand: true }
      : { ...doorway(needs, say('vr.lookAhead')), actions: [] };
}

/** "No button" takes a steady gaze, and is kept only if a gaze then takes Ready too. */
export function readyScreen(needs: Needs<'vr' | 'profile' | 'viewer' | 'skipsLessons'>): Describe {
  const { say, screens, profile, viewer, skipsLessons } = needs;
  const dwells = signal(profile.settings.vrDwell);
  const goOn = (): void => {
    viewer.recentre();
    if (profile.settings.vrLessonSeen || skipsLessons) screens.close();
    else screens.replace({ to: 'vr-lesson' });
  };
  const ready = (): void => {
    if (dwells.value) profile.change({ vrDwell: true });
    goOn();
  };
  const useDwell = (): void => void (dwells.value = true);
  return () => ({
    ...doorway(needs, say(dwells.value ? 'vr.readyByGaze' : 'vr.readyText')),
    actions: [
      button('ready', { label: say('vr.ready'), icon: 'check', act: ready }),
      ...(dwells.value
        ? []
        : [button('no-button', { label: say('vr.noButton'), icon: 'camera', act: useDwell })]),
    ],
    onPress: goOn,
    alwaysDwell: dwells.value ? 'ready' : 'no-button',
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
      profile.settings.vrDwell
        ? paragraph(say('vr.lessonDwell'), 'camera')
        : paragraph(say('vr.lessonButton'), 'boost'),
      paragraph(say('vr.lessonPause'), 'pause'),
    ],
    actions: [button('got-it', { label: say('vr.gotIt'), icon: 'check', act: finish })],
  });
}

/** A step of its own, since the player had to look aside to choose it. */
export function recentreScreen({
  say,
  screens,
  profile,
  viewer,
}: Needs<'profile' | 'viewer'>): Describe {
  const recentre = (): void => {
    viewer.recentre();
    screens.close();
  };
  return () => ({
    name: 'vr-recentre',
    shape: 'dialog',
    isViewerOnly: true,
    title: say('vr.recentre'),
    body: [paragraph(say(profile.settings.vrDwell ? 'vr.recentreByGaze' : 'vr.recentreText'))],
    actions: [button('ready', { label: say('vr.ready'), icon: 'recentre', act: recentre })],
    back: screens.close,
    followsHead: true,
    onPress: recentre,
  });
}
