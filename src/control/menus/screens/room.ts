import { signal } from '@preact/signals-core';
import { clamp } from '../../../model/arithmetic';
import { MAX_CARS } from '../../../model/setup';
import { EMOTES, type Member, type RoomChoice } from '../../formats/rooms/messages';
import type { Settings } from '../../formats/saves/settings';
import type { RouteTo } from '../routes';
import { button, paragraph, type Button, type Describe, type Widget } from '../screen';
import type { Needs } from '../services';
import { matchCorners, settingsButton, steeringButtons, undoButtons } from './corners';
import { playersButton, pointingToggle } from './couch-buttons';
import { matchWidgets } from './free-play';
import { tallyOf } from './lobby';
import { emoteButton, inviteButton, lobbyButtons, signalWords, startButtons } from './room-buttons';
import { viewerButtons } from './vr';

const doneButton = ({ say, screens }: Needs): Button =>
  button('done', { label: say('action.done'), icon: 'check', act: screens.close });

/** Takes the pause's place in a room, where the others play on. */
export function roomMenuScreen(
  needs: Needs<'couch' | 'couchMatch' | 'matches' | 'profile' | 'vr' | 'recentreCamera'>,
  { party }: RouteTo<'room-menu'>,
): Describe {
  const { say, screens, matches, vr } = needs;
  const open = (
    name: string,
    to: 'room-match' | 'room-people',
    label: string,
    icon: Button['icon'],
  ): Button => button(name, { label, icon, act: () => screens.open({ to, party }) });
  return () => {
    const { phase } = party.roster;
    const note =
      signalWords(needs, party) ??
      (phase === 'match' && matches.session.localCars.length > 0
        ? say(party.isBigScreen ? 'couch.playsOn' : 'room.playsOn')
        : undefined);
    return {
      name: 'paused',
      shape: 'sheet',
      title: say('room.named', { code: party.code }),
      actions: [
        button('continue', { label: say('pause.resume'), icon: 'play', act: screens.close }),
        button('leave', { label: say('room.leave'), icon: 'exit', act: matches.quit }),
        ...(phase === 'lobby' ? startButtons(needs, party) : lobbyButtons(needs, party)),
      ],
      body: [
        ...(note ? [paragraph(note)] : []),
        ...undoButtons(needs),
        ...(party.isBigScreen ? [playersButton(needs)] : []),
        inviteButton(needs, party),
        ...(party.isHost ? [open('choose', 'room-match', say('room.match'), 'sliders')] : []),
        open('people', 'room-people', say('room.people'), 'friends'),
        emoteButton(needs, party),
        settingsButton(needs),
        ...(vr.active ? viewerButtons(needs) : []),
        ...(party.isBigScreen ? [pointingToggle(needs)] : steeringButtons(needs)),
      ],
      corners: matchCorners(needs, button('resume', { icon: 'play', act: screens.close })),
      back: screens.close,
      isPause: true,
    };
  };
}

export function inviteScreen(
  needs: Needs<'sharing' | 'notices' | 'vr'>,
  { party }: RouteTo<'invite'>,
): Describe {
  const { say, screens, sharing, notices, vr } = needs;
  const { address, code } = party;
  async function send(): Promise<void> {
    const outcome = await sharing.shareLink(address, say('room.invitation'));
    if (outcome === 'copied') notices.add({ key: 'room.copied' });
  }
  const share = button('share', {
    label: say('room.send'),
    icon: 'share',
    act: () => void notices.attempt(send),
  });
  return () => ({
    name: 'invite',
    shape: 'dialog',
    // No one can scan the inside of a viewer.
    ...(vr.active
      ? {
          title: say('room.named', { code }),
          body: [paragraph(say('room.byCode'))],
          actions: [doneButton(needs)],
        }
      : { title: say('room.scan'), body: [{ kind: 'qr', ...party.invitation }], actions: [share] }),
    back: screens.close,
  });
}

export function roomMatchScreen(
  needs: Needs<'profile'>,
  { party }: RouteTo<'room-match'>,
): Describe {
  const { say, screens } = needs;
  // Kept here too, so that a second tap need not wait for the server to confirm the first.
  const choice = signal(party.roster.choice);
  function change(patch: Partial<RoomChoice>): void {
    // A length is in one mode's units.
    const isNewMode = patch.mode !== undefined && patch.mode !== choice.value.mode;
    choice.value = { ...choice.value, ...patch, ...(isNewMode && { length: undefined }) };
    party.ask({ type: 'choose', choice: choice.value });
  }
  const profile = {
    get settings(): Settings {
      return { ...needs.profile.settings, ...choice.value };
    },
    change,
  };
  const bots = (): Widget => ({
    kind: 'choice',
    name: 'bots',
    label: say('room.bots'),
    value: String(choice.value.bots),
    step: (direction) => change({ bots: clamp(choice.value.bots + direction, 0, MAX_CARS - 1) }),
  });
  return () => ({
    name: 'room-match',
    shape: 'side',
    title: say('room.match'),
    body: party.isHost
      ? [...matchWidgets({ say, screens, profile }), bots()]
      : [paragraph(say('room.notHost'))],
    actions: [doneButton(needs), ...startButtons(needs, party)],
    back: screens.close,
  });
}

export function roomPeopleScreen(
  needs: Needs<'couch'>,
  { party }: RouteTo<'room-people'>,
): Describe {
  const { say, screens, couch } = needs;
  /** Someone at this screen's own gamepads and keys is the couch's to send off. */
  function remove({ id, slot }: Member): void {
    const sitter = couch.people.find((person) => person.id === slot);
    if (sitter) couch.leave(sitter);
    else party.ask({ type: 'remove', member: id });
  }
  function hostTools(): Widget[] {
    const { isLocked, members, you } = party.roster;
    const act = (): void => party.ask({ type: 'lock', isLocked: !isLocked });
    return [
      { kind: 'toggle', name: 'lock', label: say('room.lock'), on: isLocked, act },
      ...members
        .filter(({ id, role, at }) => id !== you && (role !== 'couch' || at === you))
        .map((member) =>
          button(`remove-${member.id}`, {
            label: say('room.removeVerb'),
            detail: member.name,
            act: () =>
              screens.open({
                to: 'confirm-deletion',
                question: { key: 'room.confirmRemove', values: { name: member.name } },
                verb: 'room.removeVerb',
                remove: async () => remove(member),
              }),
          }),
        ),
    ];
  }
  return () => ({
    name: 'room-people',
    shape: 'sheet',
    title: say('room.people'),
    body: [
      { kind: 'row', cells: [say('room.wins')] },
      ...tallyOf(party).map((driver): Widget => ({
        kind: 'row',
        driver,
        place: driver.score > 0 ? driver.place : undefined,
        cells: [String(driver.score)],
      })),
      ...(party.isHost ? hostTools() : []),
    ],
    actions: [doneButton(needs)],
    back: screens.close,
  });
}

export function emotesScreen({ say, screens }: Needs, { party }: RouteTo<'emotes'>): Describe {
  return () => ({
    name: 'emotes',
    shape: 'dialog',
    title: say('room.emote'),
    body: EMOTES.map((emote) =>
      button(`emote-${emote}`, {
        label: say(`emote.${emote}`),
        act() {
          party.ask({ type: 'emote', emote });
          screens.close();
        },
      }),
    ),
    actions: [],
    back: screens.close,
  });
}
