import { cleanName, MAX_NAME_LENGTH } from '../../formats/cars/custom-car';
import { CODE_LENGTH, readCode } from '../../formats/rooms/code';
import { Refusal } from '../../words/message';
import type { RouteTo } from '../routes';
import { button, paragraph, type Button, type Describe } from '../screen';
import type { Needs } from '../services';

type FriendsNeeds = Needs<'friends' | 'profile' | 'vr' | 'ask' | 'attempt'>;

/** There is no typing in the viewer, so there the name stands as it is. */
function nameButton({ say, friends, profile, vr, ask, attempt }: FriendsNeeds): Button {
  async function rename(): Promise<void> {
    const typed = await ask({
      label: say('friends.askName'),
      value: friends.name,
      maxLength: MAX_NAME_LENGTH,
      accept: say('action.save'),
      cancel: say('action.cancel'),
    });
    const name = cleanName(typed ?? '');
    if (name) profile.change({ name });
  }
  const act = (): void => void attempt(rename);
  return button('name', {
    label: friends.name,
    detail: say('friends.name'),
    disabled: vr.active,
    act,
  });
}

export function friendsScreen(needs: FriendsNeeds): Describe {
  const { say, screens, friends, vr, ask, attempt } = needs;

  async function join(): Promise<void> {
    const typed = await ask({
      label: say('friends.askCode'),
      value: '',
      maxLength: 2 * CODE_LENGTH,
      accept: say('friends.join'),
      cancel: say('action.cancel'),
    });
    if (typed === undefined) return;
    const code = readCode(typed);
    if (!code) throw new Refusal({ key: 'room.notACode', values: { code: typed } });
    friends.enter(code);
  }

  const bigScreen = (): Button =>
    button('big-screen', {
      label: say('friends.bigScreen'),
      detail: say('friends.bigScreenDetail'),
      act: () => friends.enter(undefined, 'screen'),
    });

  return () => ({
    name: 'friends',
    shape: 'dialog',
    title: say('friends.title'),
    body: [
      button('couch', {
        label: say('couch.title'),
        detail: say('couch.detail'),
        act: () => screens.open({ to: 'couch' }),
      }),
      ...(vr.active ? [] : [bigScreen()]),
      nameButton(needs),
    ],
    actions: [
      button('host', { label: say('friends.host'), icon: 'friends', act: () => friends.enter() }),
      ...(vr.active
        ? []
        : [
            button('join', {
              label: say('friends.byCode'),
              icon: 'pencil',
              act: () => void attempt(join),
            }),
          ]),
    ],
    back: screens.close,
  });
}

/** A link's first stop for someone who has no name yet. */
export function invitedScreen(needs: FriendsNeeds, { code }: RouteTo<'invited'>): Describe {
  const { say, screens, friends } = needs;
  return () => ({
    name: 'invited',
    shape: 'dialog',
    title: say('room.named', { code }),
    body: [nameButton(needs)],
    actions: [
      button('join', { label: say('friends.join'), icon: 'play', act: () => friends.enter(code) }),
    ],
    back: screens.close,
  });
}

export function joiningScreen({ say }: Needs, { code, cancel }: RouteTo<'joining'>): Describe {
  return () => ({
    name: 'joining',
    shape: 'dialog',
    title: code ? say('room.joining', { code }) : say('room.opening'),
    body: [],
    actions: [button('cancel', { label: say('action.cancel'), onPurpose: true, act: cancel })],
    back: cancel,
  });
}

export function roomEndedScreen(
  { say, tell, screens }: Needs<'tell'>,
  { reason }: RouteTo<'room-ended'>,
): Describe {
  return () => ({
    name: 'room-ended',
    shape: 'dialog',
    title: say('friends.title'),
    body: [paragraph(tell(reason), 'warning')],
    actions: [button('done', { label: say('action.done'), icon: 'check', act: screens.close })],
    back: screens.close,
  });
}
