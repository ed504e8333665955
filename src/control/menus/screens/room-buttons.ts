import { peopleIn } from '../../formats/rooms/members';
import type { Party } from '../party/party';
import { button, type Button } from '../screen';
import type { Needs } from '../services';

/** Only the host has one. It is never the default, since Space is also the boost. */
export function startButtons({ say }: Needs, party: Party): Button[] {
  const act = (): void => party.ask({ type: 'start' });
  const look = { label: say('action.start'), icon: 'play', onPurpose: true } as const;
  return party.isHost ? [button('start', { ...look, act })] : [];
}

export function inviteButton({ say, screens }: Needs, party: Party): Button {
  const act = (): void => screens.open({ to: 'invite', party });
  return button('invite', { label: say('room.invite'), icon: 'share', onPurpose: true, act });
}

export function emoteButton({ say, screens }: Needs, party: Party): Button {
  const act = (): void => screens.open({ to: 'emotes', party });
  return button('emote', { label: say('room.emote'), icon: 'emote', act });
}

export function lobbyButtons({ say }: Needs, party: Party): Button[] {
  const act = (): void => party.ask({ type: 'lobby' });
  const mayGoBack = party.isHost && party.roster.phase !== 'lobby';
  return mayGoBack ? [button('to-lobby', { label: say('room.lobby'), icon: 'home', act })] : [];
}

/** The host's starts at once. Anyone else's tells the host that they are ready. */
export function rematchButton({ say }: Needs, party: Party, { label, icon }: Button): Button {
  const { members, you } = party.roster;
  const others = peopleIn(party.roster).filter(
    ({ id, role, at }) => id !== you && !(role === 'couch' && at === you),
  );
  const ready = others.filter(({ wantsRematch }) => wantsRematch);
  const isWaiting = !party.isHost && members.some((one) => one.id === you && one.wantsRematch);
  const values = { ready: ready.length, others: others.length };
  const ask = party.isHost && ready.length > 0 ? say('room.rematchReady', values) : label;
  return button('rematch', {
    label: isWaiting ? say('room.waiting') : ask,
    icon: isWaiting ? 'check' : icon,
    act: () => party.ask({ type: party.isHost ? 'start' : 'rematch' }),
  });
}

/** What is wrong with the link, if anything. */
export function signalWords({ say }: Needs, { signal }: Party): string | undefined {
  return signal === 'good' ? undefined : say(`room.signal.${signal}`);
}
