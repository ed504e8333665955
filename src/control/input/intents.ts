import type { Game } from '../menus/game';
import { switchCamera, toggleMute } from '../menus/screens/corners';
import type { Focus, Intent } from './focus';
import type { Target } from './targets';

const RESTARTABLE = ['countdown', 'playing', 'paused', 'results'];

function confirm(game: Game, focus: Focus, targets: readonly Target[]): void {
  // Until the focus shows, and while driving, the only choice is the screen's default.
  const target = focus.visible && !game.isDriving ? focus.among(targets) : undefined;
  const choice = target?.kind === 'tap' ? target : game.screens.current.actions.at(0);
  if (!game.isDriving) focus.visible = true;
  if (!choice) return;
  choice.act();
  game.ports.cue('tap');
}

/** Does what a key or a gamepad's button asks of the screen on top. */
export function followIntent(
  game: Game,
  focus: Focus,
  targets: readonly Target[],
  intent: Intent,
): void {
  const screen = game.screens.current;
  switch (intent) {
    case 'confirm':
      return confirm(game, focus, targets);
    case 'cancel':
      if (screen.back) game.ports.cue('back');
      focus.visible = true;
      return screen.back?.();
    case 'pause':
      focus.visible = true;
      return screen.name === 'paused' ? game.screens.close() : game.matches.pause();
    case 'restart':
      return RESTARTABLE.includes(screen.name) ? game.matches.restart() : undefined;
    case 'camera':
      return switchCamera(game);
    case 'mute':
      return toggleMute(game);
    default:
      if (game.isDriving) return;
      focus.move(targets, intent);
      game.ports.cue('focus');
  }
}
