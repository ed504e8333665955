import { suits } from '../../model/modes/list';
import { createRandom, shuffled } from '../../model/random';
import { ARENA_IDS, type ArenaId, type ModeId } from '../../model/setup';
import { hasWon, standings } from '../../model/standings';
import type { MatchState } from '../../model/state';

const PARTY_ROUNDS = 3;
/** The roster's random stream is -1. */
const PARTY_STREAM = -2;
const PARTY_MODES = ['brawl', 'hill', 'survival', 'football'] as const;
const ROUND_SECONDS = 60;
/** About how long one of survival's own rounds lasts. */
const SURVIVAL_SECONDS = 30;

export interface PartyRound {
  mode: ModeId;
  arena: ArenaId;
  length: number;
}

/** Where a match stands in a party. */
export interface PartyLeg {
  rounds: readonly PartyRound[];
  /** About how long each lasts. */
  seconds: number;
  /** From 0. */
  index: number;
  /** What each car has from the rounds before; one that is missing has nothing. */
  points: readonly number[];
}

export interface PartyStanding {
  car: number;
  /** In this round. */
  gained: number;
  points: number;
}

/** No mode or arena comes twice. It opens in the arena that is asked for, so nothing need load. */
export function drawParty(seed: number, opening: ArenaId, seconds = ROUND_SECONDS): PartyLeg {
  const random = createRandom(seed, PARTY_STREAM);
  const modes = shuffled(random, PARTY_MODES);
  const first = modes.findIndex((mode) => suits(mode, opening));
  modes.unshift(...modes.splice(first, 1));
  const arenas = new Set([opening, ...shuffled(random, ARENA_IDS)]);
  const rounds = modes.slice(0, PARTY_ROUNDS).map((mode): PartyRound => {
    const [arena] = [...arenas].filter((one) => suits(mode, one));
    arenas.delete(arena);
    const length = mode === 'survival' ? Math.ceil(seconds / SURVIVAL_SECONDS) : seconds;
    return { mode, arena, length };
  });
  return { rounds, seconds, index: 0, points: [] };
}

/** Last place gets 1, and each above it one more. A team shares out its half of the places. */
function gainOf(state: MatchState, car: number, place: number): number {
  const { length } = state.cars;
  if (!state.setup.sides) return length - place;
  const losersShare = Math.round((length / 2 + 1) / 2);
  return hasWon(state, car) ? losersShare + Math.ceil(length / 2) : losersShare;
}

/** The party once this round is finished, best first. The round breaks a tie. */
export function partyStandings({ points }: PartyLeg, state: MatchState): PartyStanding[] {
  return standings(state)
    .map(({ id: car }, place) => {
      const gained = gainOf(state, car, place);
      return { car, gained, points: (points[car] ?? 0) + gained };
    })
    .sort((a, b) => b.points - a.points);
}

export const isLastRound = ({ index, rounds }: PartyLeg): boolean => index === rounds.length - 1;

/** Undefined after the last. */
export function legAfter(leg: PartyLeg, state: MatchState): PartyLeg | undefined {
  if (isLastRound(leg)) return undefined;
  const byCar = partyStandings(leg, state).sort((a, b) => a.car - b.car);
  return { ...leg, index: leg.index + 1, points: byCar.map(({ points }) => points) };
}

/** The champion first. Undefined until the last round is finished. */
export function finalStandings(leg: PartyLeg, state: MatchState): PartyStanding[] | undefined {
  return isLastRound(leg) && state.stage === 'finished' ? partyStandings(leg, state) : undefined;
}

/** Whether a car has won all that there was to win: a single match, or a whole party. */
export function isChampion(leg: PartyLeg | undefined, state: MatchState, car: number): boolean {
  return leg ? finalStandings(leg, state)?.[0].car === car : hasWon(state, car);
}
