import type { Game } from '../game';
import { button, paragraph, type Button, type Describe } from '../screen';

function exitButton(game: Game): Button {
  return button('exit-vr', { label: game.say('vr.exit'), icon: 'exit', act: game.vr.exit });
}

/** What only a player in the viewer needs. */
export function viewerButtons(game: Game): Button[] {
  const act = (): void => game.screens.open(recentreScreen(game));
  return [
    button('recentre', { label: game.say('vr.recentre'), icon: 'recentre', act }),
    exitButton(game),
  ];
}

/** Holds the match while the phone goes into the viewer. */
export function readyScreen(game: Game): Describe {
  const { say } = game;
  const useDwell = (): void => game.change({ vrDwell: true });
  return () => ({
    name: 'vr-ready',
    shape: 'dialog',
    title: say('vr.readyTitle'),
    body: [paragraph(say(game.settings.vrDwell ? 'vr.dwellOn' : 'vr.readyText'))],
    actions: [
      button('ready', { label: say('vr.ready'), icon: 'check', act: game.vr.ready }),
      exitButton(game),
      button('no-button', { label: say('vr.noButton'), icon: 'camera', act: useDwell }),
    ],
    followsHead: true,
    alwaysDwell: 'no-button',
  });
}

export function lessonScreen(game: Game): Describe {
  const { say } = game;
  const finish = (): void => {
    game.change({ vrLessonSeen: true });
    game.screens.close();
  };
  return () => ({
    name: 'vr-lesson',
    shape: 'dialog',
    title: say('vr.lessonTitle'),
    body: [
      paragraph(say(`vr.lesson.${game.settings.vrSteering}`), 'wheel'),
      paragraph(say('vr.lessonButton'), 'boost'),
      paragraph(say('vr.lessonPause'), 'pause'),
    ],
    actions: [button('got-it', { label: say('vr.gotIt'), icon: 'check', act: finish })],
  });
}

/** A step of its own, since the player had to look aside to choose it. */
function recentreScreen(game: Game): Describe {
  const { say, screens } = game;
  const recentre = (): void => {
    game.ports.viewer.recentre();
    screens.close();
  };
  return () => ({
    name: 'vr-recentre',
    shape: 'dialog',
    title: say('vr.recentre'),
    body: [paragraph(say('vr.recentreText'))],
    actions: [button('ready', { label: say('vr.ready'), icon: 'recentre', act: recentre })],
    back: screens.close,
    followsHead: true,
  });
}
