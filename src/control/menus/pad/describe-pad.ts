import { BODY_IDS } from '../../../model/setup';
import { cleanName, MAX_NAME_LENGTH } from '../../formats/cars/custom-car';
import { CODE_LENGTH } from '../../formats/rooms/code';
import { peopleIn } from '../../formats/rooms/members';
import type { Member, Roster } from '../../formats/rooms/messages';
import type { PadStatus } from '../../formats/rooms/pad-messages';
import { PAINTS } from '../../session/paints';
import type { Message } from '../../words/message';
import type { Pad } from './pad';
import type { PadClient } from './pad-client';
import type { PadButton, PadDashboard, PadFace, PadSheet } from './pad-face';

/** A pad in a room that has told it who is there. */
interface Seated {
  pad: Pad;
  client: PadClient;
  roster: Roster;
  member: Member;
  status: PadStatus | undefined;
}

const hasRoundsToCome = ({ leg }: Roster): boolean =>
  leg !== undefined && leg.index < leg.rounds.length - 1;

/** A party's last word is its podium, on which everyone stands alone. */
function isPlacedByTeam({ roster, status }: Seated): boolean {
  const isPodium = roster.leg && !hasRoundsToCome(roster) && status?.stage === 'finished';
  return !isPodium && roster.seats[0].side !== undefined;
}

function playHereButton(pad: Pad): PadButton {
  const label = pad.profile.say('pad.asPlayer');
  return { name: 'as-player', label, icon: 'play', act: () => pad.playHere() };
}

function chooser(pad: Pad): PadSheet {
  const { say } = pad.profile;
  return {
    name: 'choose',
    title: say('pad.choose'),
    note: say('room.named', { code: pad.code ?? '' }),
    groups: [],
    actions: [
      {
        name: 'as-pad',
        label: say('pad.asPad'),
        detail: say('pad.asPadDetail'),
        picture: 'pad',
        isPrimary: true,
        act: () => void pad.join(),
      },
      { ...playHereButton(pad), detail: say('pad.asPlayerDetail'), picture: 'phone' },
    ],
  };
}

function codeSheet(pad: Pad, complaint: Message | undefined): PadSheet {
  const { say, tell } = pad.profile;
  const act = (): void => pad.joinByCode();
  return {
    name: 'code',
    title: say('friends.byCode'),
    note: tell(complaint ?? { key: 'pad.codeHint' }),
    field: {
      name: 'code',
      label: say('friends.askCode'),
      value: pad.typedCode,
      maxLength: 2 * CODE_LENGTH,
      submit: (text) => (pad.typedCode = text),
    },
    groups: [],
    actions: [{ name: 'join', label: say('friends.join'), icon: 'play', isPrimary: true, act }],
  };
}

function joiningSheet(pad: Pad): PadSheet {
  const { say } = pad.profile;
  return {
    name: 'joining',
    title: say('room.joining', { code: pad.code ?? '' }),
    groups: [],
    actions: [{ name: 'cancel', label: say('action.cancel'), act: () => pad.leave() }],
  };
}

function endedSheet(pad: Pad, reason: Message): PadSheet {
  const { say, tell } = pad.profile;
  const act = (): void => void pad.join();
  return {
    name: 'ended',
    title: say('pad.notIn'),
    note: tell(reason),
    groups: [],
    actions: [
      { name: 'retry', label: say('pad.joinAgain'), icon: 'restart', isPrimary: true, act },
      {
        name: 'by-code',
        label: say('friends.byCode'),
        icon: 'pencil',
        act: () => pad.turnTo('code'),
      },
    ],
  };
}

function outfitSheet({ pad, roster, member, status }: Seated): PadSheet {
  const { say, settings } = pad.profile;
  const others = peopleIn(roster).filter(({ id, role }) => id !== member.id && role !== 'watcher');
  const cars = BODY_IDS.map((body) => ({
    name: `car-${body}`,
    label: say(`body.${body}`),
    isOn: body === member.body,
    act: () => pad.dress({ body }),
  }));
  const paints = PAINTS.map((_, paint) => ({
    name: `paint-${paint}`,
    label: say('pad.paintNumber', { number: paint + 1 }),
    paint,
    isOn: paint === member.paint,
    disabled: others.some((other) => other.paint === paint),
    act: () => pad.dress({ paint }),
  }));
  const steerBy = (steering: Pad['steering']): Pick<PadButton, 'isOn' | 'act'> => ({
    isOn: pad.steering === steering,
    act: () => pad.steerBy(steering),
  });
  const toggle = (name: 'leftHanded' | 'vibration'): PadButton => ({
    name,
    label: say(`setting.${name}`),
    isOn: settings[name],
    act: () => pad.profile.change({ [name]: !settings[name] }),
  });
  const controls: PadButton[] = [
    { name: 'use-stick', label: say('pad.stick'), icon: 'stick', ...steerBy('point') },
    { name: 'use-buttons', label: say('option.buttons'), icon: 'pedals', ...steerBy('buttons') },
    toggle('leftHanded'),
    toggle('vibration'),
  ];
  const done = (): void => pad.turnTo('room');
  return {
    name: 'outfit',
    title: say('pad.outfit'),
    note: roster.phase === 'match' && status ? say('pad.later') : undefined,
    field: {
      name: 'name',
      label: say('friends.askName'),
      value: member.name,
      maxLength: MAX_NAME_LENGTH,
      submit: (text) => cleanName(text) && pad.dress({ name: cleanName(text) }),
    },
    groups: [
      { label: say('pad.car'), buttons: cars },
      { label: say('pad.paint'), buttons: paints },
      { label: say('settings.controls'), buttons: controls },
    ],
    actions: [
      { name: 'done', label: say('action.done'), icon: 'check', isPrimary: true, act: done },
      playHereButton(pad),
      { name: 'leave', label: say('room.leave'), icon: 'exit', act: () => pad.leave() },
    ],
  };
}

function troubleOf({ client, member }: Seated): Message | undefined {
  if (!client.isUp.value) return { key: 'room.signal.lost' };
  return member.at === undefined ? { key: 'pad.noScreen' } : undefined;
}

function messageOf(seated: Seated): Message | undefined {
  const { roster, status } = seated;
  if (!status) return { key: roster.phase === 'lobby' ? 'pad.noCar' : 'pad.nextMatch' };
  const { stage, phase, mode, winner, hasWon } = status;
  if (roster.phase === 'lobby') return { key: 'pad.lobby' };
  if (stage === 'countdown') return { key: `goal.${mode}` };
  if (stage === 'finished') {
    const seat = roster.seats.at(winner);
    if (hasWon || !seat || isPlacedByTeam(seated)) return undefined;
    return { key: 'results.lost', values: { name: seat.name } };
  }
  if (phase === 'out') return { key: 'status.out' };
  return phase === 'dropping' ? { key: 'pad.comingBack' } : undefined;
}

function outcomeOf(seated: Seated): Message | undefined {
  const { roster, status } = seated;
  if (status?.stage !== 'finished') return undefined;
  const { hasWon, place } = status;
  if (isPlacedByTeam(seated)) return { key: hasWon ? 'pad.teamWon' : 'pad.teamLost' };
  return hasWon
    ? { key: roster.leg && !hasRoundsToCome(roster) ? 'party.won' : 'results.won' }
    : { key: 'results.placed', values: { place, count: roster.seats.length } };
}

function actionsOf({ pad, client, roster, member }: Seated, outfit: PadButton): PadButton[] {
  const { say } = pad.profile;
  const { isHost } = client;
  if (!client.isUp.value) return [];
  if (member.at === undefined) return [{ ...playHereButton(pad), isPrimary: true }];
  const act = (): void => client.ask({ type: isHost ? 'start' : 'rematch' });
  if (roster.phase === 'lobby') {
    const start = { name: 'start', label: say('action.start'), icon: 'play', act } as const;
    return [isHost ? { ...start, isPrimary: true } : { ...outfit, name: 'outfit', icon: 'car' }];
  }
  if (roster.phase !== 'results') return [];
  const again = roster.leg ? 'party.again' : 'results.rematch';
  const onward = hasRoundsToCome(roster)
    ? ({ label: say('party.nextRound'), icon: 'play' } as const)
    : ({ label: say(again), icon: 'restart' } as const);
  return member.wantsRematch
    ? [{ name: 'rematch', label: say('room.waiting'), icon: 'check', isOn: true, act }]
    : [{ name: 'rematch', ...onward, isPrimary: true, act }];
}

function dashboardOf(seated: Seated): PadDashboard {
  const { pad, client, roster, member, status } = seated;
  const { say, tell, settings } = pad.profile;
  const { name, paint } = { ...member, ...roster.seats[client.car] };
  const standing = roster.phase === 'lobby' ? undefined : status;
  const trouble = troubleOf(seated);
  const banner = outcomeOf(seated) ?? pad.call.value;
  const message = trouble ?? messageOf(seated);
  const act = (): void => pad.turnTo('outfit');
  const menu: PadButton = { name: 'menu', label: say('pad.outfit'), icon: 'settings', act };
  const isIn = status !== undefined && status.phase !== 'out' && status.stage !== 'finished';
  const isPlaced = standing && !isPlacedByTeam(seated) && standing.stage !== 'countdown';
  return {
    name,
    paint,
    score: standing?.score,
    tag: isPlaced ? say('pad.place', { place: standing.place }) : client.code,
    banner: banner && tell(banner),
    message: message && tell(message),
    isTrouble: trouble !== undefined,
    isLive: isIn && client.isUp.value,
    charge: status?.charge ?? 0,
    steering: pad.steering,
    isLeftHanded: settings.leftHanded,
    labels: { stick: say('pad.push'), boost: say('pad.boost') },
    menu,
    actions: actionsOf(seated, menu),
  };
}

/** What a pad's page shows just now. An effect that calls it follows its changes. */
export function describePad(pad: Pad): PadFace {
  const { language } = pad.profile;
  const step = pad.step.value;
  if (step.at === 'choose') return { language, sheet: chooser(pad) };
  if (step.at === 'code') return { language, sheet: codeSheet(pad, step.complaint) };
  if (step.at === 'ended') return { language, sheet: endedSheet(pad, step.reason) };
  const client = pad.client.value;
  const roster = client?.roster.value;
  const member = client?.member;
  if (!client || !roster || !member) return { language, sheet: joiningSheet(pad) };
  const seated = { pad, client, roster, member, status: client.status.value };
  return step.at === 'outfit'
    ? { language, sheet: outfitSheet(seated) }
    : { language, dashboard: dashboardOf(seated) };
}
