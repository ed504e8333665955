import { isShared } from '../../session/show';
import { button, type Button, type Screen } from '../screen';
import type { Needs } from '../services';
import { emoteButton } from './room-buttons';

const NEXT_CAMERA = { action: 'chase', chase: 'orbit', orbit: 'action' } as const;

export function vrCorner({ vr }: Needs<'vr'>): Button {
  return button('vr', { icon: 'vr', act: vr.enter });
}

export function muteCorner(needs: Needs<'profile'>): Button {
  const icon = needs.profile.settings.muted ? 'muted' : 'sound';
  return button('mute', { icon, act: () => toggleMute(needs) });
}

export function settingsButton({ say, screens }: Needs): Button {
  const act = (): void => screens.open({ to: 'settings' });
  return button('settings', { label: say('settings.title'), icon: 'settings', act });
}

export function toggleMute({ profile }: Needs<'profile'>): void {
  profile.change({ muted: !profile.settings.muted });
}

/** A camera that has been swiped goes back to where it was, before it gives way to the next. */
export function switchCamera({
  profile,
  vr,
  matches,
  recentreCamera,
}: Needs<'profile' | 'vr' | 'matches' | 'recentreCamera'>): void {
  const { camera, vrView } = profile.settings;
  // A shared screen has the one camera.
  if (isShared(matches.session)) recentreCamera();
  else if (vr.active) profile.change({ vrView: vrView === 'seat' ? 'grandstand' : 'seat' });
  else if (!recentreCamera()) profile.change({ camera: NEXT_CAMERA[camera] });
}

/** Nothing, unless a restart can still be taken back. */
export function undoButtons({ say, matches }: Needs<'matches'>): Button[] {
  const look = { label: say('status.undo'), icon: 'back', onPurpose: true } as const;
  return matches.canUndoRestart ? [button('undo', { ...look, act: matches.undoRestart })] : [];
}

/** The way over to the floating stick, or back from it. In the viewer there is neither. */
export function steeringButtons({ say, profile, vr }: Needs<'profile' | 'vr'>): Button[] {
  if (vr.active) return [];
  const offer =
    profile.settings.steering === 'point'
      ? ({
          name: 'use-buttons',
          key: 'steering.useButtons',
          icon: 'pedals',
          steering: 'buttons',
        } as const)
      : ({
          name: 'use-stick',
          key: 'steering.useStick',
          icon: 'stick',
          steering: 'point',
        } as const);
  const act = (): void => profile.change({ steering: offer.steering });
  return [button(offer.name, { label: say(offer.key), icon: offer.icon, onPurpose: true, act })];
}

/** The corners of a match. Pause and resume take turns in the same place. */
export function matchCorners(
  needs: Needs<'profile' | 'vr' | 'matches' | 'recentreCamera'>,
  pauseOrResume: Button,
): Screen['corners'] {
  const { matches } = needs;
  const { party } = matches;
  const camera = button('camera', { icon: 'camera', act: () => switchCamera(needs) });
  const restart = button('restart', { icon: 'restart', act: matches.restart });
  const emote = party
    ? [{ ...emoteButton(needs, party), name: 'emote-corner', label: undefined }]
    : [];
  return {
    left: [vrCorner(needs), ...(isShared(matches.session) ? [] : [camera])],
    right: [...(matches.session.canRestart ? [restart] : emote), pauseOrResume],
  };
}
