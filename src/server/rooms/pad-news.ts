import type { PadEvent, PadStatus } from '../../control/formats/rooms/pad-messages';
import { isLastRound, partyStandings, type PartyLeg } from '../../control/session/party-rounds';
import { capturePicture, createPicture } from '../../control/session/picture';
import type { MatchEvent } from '../../model/events';
import { modeOf } from '../../model/modes/list';
import { hasWon, standings } from '../../model/standings';
import type { MatchState } from '../../model/state';

const CHARGE_STEPS = 20;
const PICTURE = createPicture();

export function padStatusOf(state: MatchState, car: number, leg?: PartyLeg): PadStatus {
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
  if (!leg || !isLastRound(leg) || stage !== 'finished') return status;
  // A party's last word is its podium.
  const order = partyStandings(leg, state);
  const at = order.findIndex((standing) => standing.car === car);
  return {
    ...status,
    score: order[at].points,
    place: at + 1,
    hasWon: at === 0,
    winner: order[0].car,
  };
}

export function concernsPad(event: MatchEvent, car: number): event is PadEvent {
  if (event.type === 'hit') return event.car === car || event.other === car;
  if (event.type === 'fall') return event.car === car || event.by === car;
  return event.type === 'count';
}
