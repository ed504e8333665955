import { peopleIn } from '../../formats/rooms/members';
import type { Hud, Standing } from '../hud';
import type { Party } from '../party/party';
import type { RouteTo } from '../routes';
import { button, type Button, type Describe } from '../screen';
import type { Needs } from '../services';
import { matchCorners } from './corners';
import { playersButton } from './couch-buttons';
import { inviteButton, signalWords, startButtons } from './room-buttons';

type LobbyNeeds = Needs<
  'matches' | 'profile' | 'vr' | 'recentreCamera' | 'hasTouchScreen' | 'couch' | 'couchMatch'
>;

/** Everyone in the room, by matches won. */
export function tallyOf({ roster }: Party): Standing[] {
  const { you, seats } = roster;
  const order = peopleIn(roster).toSorted((a, b) => b.wins - a.wins);
  return order.map(({ id, name, paint, wins, isConnected, at }) => {
    const car = seats.findIndex(({ member }) => member === id);
    const place = 1 + order.findIndex((other) => other.wins === wins);
    return {
      car,
      name,
      paint: seats[car]?.paint ?? paint,
      local: id === you || at === you,
      place,
      score: wins,
      out: !isConnected,
    };
  });
}

function hintOf({ say, vr, hasTouchScreen }: LobbyNeeds, party: Party): string {
  const { members, choice } = party.roster;
  if (members.length === 1) return say(party.isBigScreen ? 'room.gather' : 'room.alone');
  const match = say('plan.where', {
    mode: say(`mode.${choice.mode}`),
    arena: say(`arena.${choice.arena}`),
  });
  if (!party.isHost) return say('room.waitingFor', { match });
  return say(hasTouchScreen || vr.active ? 'room.next' : 'room.nextByKey', { match });
}

function hudOf(needs: LobbyNeeds, party: Party): Hud {
  const { you, seats } = party.roster;
  return {
    standings: tallyOf(party),
    status: needs.say('room.named', { code: party.code }),
    invitation: party.invitation,
    isShared: party.isBigScreen,
    feed: [],
    hint: signalWords(needs, party) ?? hintOf(needs, party),
    pedals: seats.some(({ member }) => member === you),
  };
}

/** A free drive, with the code on show. */
export function lobbyScreen(needs: LobbyNeeds, { party }: RouteTo<'lobby'>): Describe {
  const { say, screens, matches } = needs;
  const choose = button('choose', {
    label: say('room.match'),
    icon: 'sliders',
    act: () => screens.open({ to: 'room-match', party }),
  });
  // A big screen has its QR code on show, and its room's menu has the link.
  const gather = (): Button =>
    party.isBigScreen && needs.couch.people.length > 0
      ? { ...playersButton(needs), onPurpose: true }
      : inviteButton(needs, party);
  return () => ({
    name: 'lobby',
    shape: 'driving',
    body: [],
    actions: party.isHost ? [...startButtons(needs, party), gather(), choose] : [gather()],
    corners: matchCorners(needs, button('pause', { icon: 'pause', act: matches.pause })),
    back: matches.pause,
    gathers: party.isBigScreen ? 'joining' : undefined,
    // Space, Enter and a gamepad's A are the boost, so the restart key stands for Start.
    restart: startButtons(needs, party).at(0)?.act,
    hud: hudOf(needs, party),
  });
}
