import type { Game } from '../game';
import { button, type Button, type Screen } from '../screen';

export function vrCorner(game: Game): Button {
  return button('vr', { icon: 'vr', act: game.vr.enter });
}

export function muteCorner(game: Game): Button {
  const icon = game.settings.muted ? 'muted' : 'sound';
  return button('mute', { icon, act: () => toggleMute(game) });
}

export function toggleMute(game: Game): void {
  game.change({ muted: !game.settings.muted });
}

export function switchCamera(game: Game): void {
  const { camera, vrView } = game.settings;
  if (game.vr.active) game.change({ vrView: vrView === 'seat' ? 'grandstand' : 'seat' });
  else game.change({ camera: camera === 'orbit' ? 'chase' : 'orbit' });
}

/** The corners of a match. Pause and resume take turns in the same place. */
export function matchCorners(game: Game, pauseOrResume: Button): Screen['corners'] {
  return {
    left: [vrCorner(game), button('camera', { icon: 'camera', act: () => switchCamera(game) })],
    right: [button('restart', { icon: 'restart', act: game.matches.restart }), pauseOrResume],
  };
}
