import type { Focus, Intent } from './focus';
import { defaultActionOf, type Menus } from './menus-port';
import type { Target } from './targets';

function confirm(menus: Menus, focus: Focus, targets: readonly Target[]): void {
  // Until the focus shows, and while driving, the only choice is the screen's default.
  const target = focus.visible && !menus.isDriving ? focus.among(targets) : undefined;
  const choice = target?.kind === 'tap' ? target : defaultActionOf(menus.screen);
  if (!menus.isDriving) focus.visible = true;
  if (!choice) return;
  choice.act();
  menus.cue('tap');
}

/** Does what a key or a gamepad's button asks of the screen on top. */
export function followIntent(
  menus: Menus,
  focus: Focus,
  targets: readonly Target[],
  intent: Intent,
): void {
  switch (intent) {
    case 'confirm':
      return confirm(menus, focus, targets);
    case 'cancel':
    case 'pause':
      focus.visible = true;
      return menus.obey(intent);
    case 'restart':
    case 'undo':
    case 'camera':
    case 'mute':
      return menus.obey(intent);
    default:
      if (menus.isDriving) return;
      focus.move(targets, intent);
      menus.cue('focus');
  }
}
