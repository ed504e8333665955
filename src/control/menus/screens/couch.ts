import { computed } from '@preact/signals-core';
import { planFor } from '../../session/choice';
import { openParade, turnParade } from '../../session/parade';
import type { Sitter } from '../party/couch';
import {
  button,
  paragraph,
  type Button,
  type Describe,
  type PlayerCard,
  type Widget,
} from '../screen';
import type { Needs } from '../services';
import { pointingToggle } from './couch-buttons';
import { matchWidgets } from './free-play';
import { startButtons } from './room-buttons';

type CouchNeeds = Needs<'couch' | 'couchMatch' | 'matches' | 'venue'>;

function deviceWords({ say }: Needs, { device }: Sitter): string {
  if (device === undefined) return say('couch.away');
  if (typeof device === 'string') return say(`couch.${device}`);
  // A headset's controllers have the index -1.
  return say('couch.gamepad', { number: device < 0 ? 'VR' : device + 1 });
}

function cardOf(needs: Needs, person: Sitter): PlayerCard {
  const { name, paint, body, isReady } = person;
  const car = needs.say(`body.${body}`);
  return { kind: 'player', label: name, paint, car, device: deviceWords(needs, person), isReady };
}

function guidanceOf({ say, couch }: CouchNeeds): Widget[] {
  const join = paragraph(say('couch.join'));
  if (couch.people.length === 0) return [join];
  const next = paragraph(say(couch.picking.length > 0 ? 'couch.pick' : 'couch.allReady'));
  return [next, { ...join, faint: true }];
}

function startButton({ say, couchMatch }: CouchNeeds): Button {
  return button('start', {
    label: say('action.start'),
    icon: 'play',
    disabled: couchMatch.players.length === 0,
    act: () => void couchMatch.start(),
  });
}

/** Where people join and pick, for a match here or at a room's big screen. */
export function couchScreen(needs: CouchNeeds): Describe {
  const { say, screens, couch, couchMatch, matches, venue } = needs;
  const done = (): Button =>
    button('done', { label: say('action.done'), icon: 'check', act: screens.close });
  const choose = (): Button =>
    button('choose', {
      label: say('room.match'),
      icon: 'sliders',
      act: () => screens.open({ to: 'couch-match' }),
    });
  const parade = computed(() => {
    const { sketch, players } = couchMatch;
    if (matches.party || players.length === 0 || sketch.arena !== venue.arena) return undefined;
    return openParade(planFor({ ...sketch, seed: 0 }, players.length), players);
  });
  let age = 0;

  if (!matches.party) void venue.visit(couchMatch.sketch.arena);
  return () => {
    const { party } = matches;
    const actions = party
      ? [done(), ...startButtons(needs, party)]
      : [startButton(needs), choose()];
    const show = parade.value;
    if (show) turnParade(show, age);
    return {
      name: 'couch',
      shape: 'side',
      title: say('couch.title'),
      body: [...couch.people.map((person) => cardOf(needs, person)), ...guidanceOf(needs)],
      actions,
      back: screens.close,
      restart: actions.find(({ name }) => name === 'start')?.act,
      gathers: 'picking',
      show,
      run: (seconds) => show && turnParade(show, (age += seconds)),
    };
  };
}

export function couchMatchScreen(needs: CouchNeeds): Describe {
  const { say, screens, couchMatch } = needs;
  return () => ({
    name: 'couch-match',
    shape: 'side',
    title: say('room.match'),
    body: [
      ...matchWidgets({ say, screens, profile: couchMatch }),
      {
        kind: 'choice',
        name: 'bots',
        label: say('couch.bots'),
        value: String(couchMatch.sketch.bots),
        step: (direction) => couchMatch.addBots(direction),
      },
      pointingToggle(needs),
    ],
    actions: [
      startButton(needs),
      button('done', { label: say('couch.players'), icon: 'friends', act: screens.close }),
    ],
    back: screens.close,
  });
}
