// What a room does for phones that are used as pads, which play no match of their own.
import type { PadEvent, PadStatus } from '../../control/formats/rooms/pad-messages';
import { writeJson } from '../../control/formats/rooms/wire';
import { finalStandings, type PartyLeg } from '../../control/session/party-rounds';
import { capturePicture, createPicture } from '../../control/session/picture';
import { isMatchOver } from '../../control/session/session';
import type { MatchEvent } from '../../model/events';
import { modeOf } from '../../model/modes/list';
import { hasWon, standings } from '../../model/standings';
import type { MatchState } from '../../model/state';
import type { Guest, Guests } from './guests';
import type { Seating } from './seating';

const CHARGE_STEPS = 20;
const PICTURE = createPicture();

function padStatusOf(state: MatchState, car: number, leg?: PartyLeg): PadStatus {
  capturePicture(state, PICTURE);
  const { phase, charge, score } = PICTURE.cars[car];
  const { stage, winner } = state;
  const status = {
    mode: modeOf(state.setup).id,
    stage,
    phase,
    charge: Math.floor(charge * CHARGE_STEPS) / CHARGE_STEPS,
    score,
    place: 1 + standings(state).findIndex(({ id }) => id === car),
    hasWon: hasWon(state, car),
    winner,
  };
  // A party's last word is its podium.
  const order = leg && finalStandings(leg, state);
  if (!order) return status;
  const at = order.findIndex((standing) => standing.car === car);
  return {
    ...status,
    score: order[at].points,
    place: at + 1,
    hasWon: at === 0,
    winner: order[0].car,
  };
}

function concernsPad(event: MatchEvent, car: number): event is PadEvent {
  if (event.type === 'hit') return event.car === car || event.other === car;
  if (event.type === 'fall') return event.car === car || event.by === car;
  return event.type === 'count';
}

/** -1 for a guest that is no pad, or has no car. */
const padCarOf = (guest: Guest, seating: Seating): number =>
  guest.role === 'pad' ? seating.carOf(guest) : -1;

/** A pad's thumbs count from the very next tick. `now` is by the room's clock. */
export function drivePads(guests: Guests, seating: Seating, now: number): void {
  const { heat } = seating;
  for (const guest of guests.all) {
    const car = padCarOf(guest, seating);
    if (car < 0) continue;
    const command = guest.wheel.command(heat.state.cars[car], guests.screenOf(guest)?.view, now);
    heat.order(car, { firstTick: heat.state.tick + 1, commands: command ? [command] : [] });
  }
}

export function tellPadsEvents(guests: Guests, seating: Seating): void {
  const { state } = seating.heat;
  if (state.events.length === 0 || isMatchOver(state)) return;
  for (const guest of guests.all) {
    const car = padCarOf(guest, seating);
    for (const event of car < 0 ? [] : state.events)
      if (concernsPad(event, car)) guest.connection?.send(writeJson({ type: 'event', event }));
  }
}

/** Only if it has changed. */
export function tellPadStatus(pad: Guest, seating: Seating): void {
  const car = seating.carOf(pad);
  const status = car < 0 ? undefined : padStatusOf(seating.heat.state, car, seating.bill.leg);
  const text = JSON.stringify([status]);
  if (text !== pad.sentStatus) pad.connection?.send(writeJson({ type: 'status', status }));
  pad.sentStatus = text;
}
