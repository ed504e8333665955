import { NOBODY } from '../../../model/events';
import type { Knockout, Replay } from '../../formats/replay/replay';

/** A clip starts this long before the fall, so an earlier blow is not in it. */
const SEEN_SECONDS = 1.5;
/** On the scale of a blow's strength, which runs from 0 to 1. */
const WORTH = { own: 2, deciding: 0.2, eachFall: 0.4 };

function worthOf(replay: Replay, knockout: Knockout, localCars: readonly number[]): number {
  const isSeen = ({ seconds }: { seconds: number }): boolean =>
    seconds <= knockout.seconds && seconds > knockout.seconds - SEEN_SECONDS;
  const blows = replay.events.filter(isSeen).map(({ event }) => {
    const isBlow = event.type === 'kick' || (event.type === 'hit' && event.other === knockout.car);
    return isBlow && event.car === knockout.by ? event.strength : 0;
  });
  return (
    Math.max(0, ...blows) +
    WORTH.own * Number(localCars.includes(knockout.by)) +
    WORTH.deciding * Number(knockout === replay.deciding) +
    WORTH.eachFall * replay.knockouts.filter(isSeen).length
  );
}

function isOwnGoal({ events }: Replay, moment: Knockout): boolean {
  return events.some(
    ({ seconds, event }) => seconds === moment.seconds && event.type === 'goal' && event.isOwn,
  );
}

/** The knock-out or goal most worth showing to a friend: the players' own, then the hardest. */
export function bestKnockoutOf(replay: Replay, localCars: readonly number[]): Knockout | undefined {
  return replay.moments
    .filter((moment) => moment.by !== NOBODY && !isOwnGoal(replay, moment))
    .map((knockout) => ({ knockout, worth: worthOf(replay, knockout, localCars) }))
    .sort((one, other) => other.worth - one.worth)
    .at(0)?.knockout;
}
