import { MODES } from '../../model/modes/list';
import { createRandom, shuffled } from '../../model/random';
import type { ArenaId, BodyId, MatchSetup, ModeId } from '../../model/setup';
import type { LevelId } from '../bots/levels';
import { ROSTER, type HeadId } from '../bots/roster';
import { carCountFor } from './car-count';
import type { PartyLeg } from './party-rounds';
import { carsDrivenBy, type Entrant, type Seat } from './seats';
import { dressed } from './wardrobe';

/** The match's own random stream is 0, and the bots' follow their cars' ids. */
const ROSTER_STREAM = -1;
/** The bot that drives a person's car when they do not. */
export const STAND_IN = { level: 'normal', temperament: 'charger' } as const;

/** A match as a player chooses it. */
export interface MatchPlan {
  mode: ModeId;
  arena: ArenaId;
  /** 0 to 11. A lone car is in endless practice, with no shrinking and no pick-ups. */
  bots: number;
  difficulty: LevelId;
  seed: number;
  /** The car of whoever chose the match. */
  body: BodyId;
  pickups: boolean;
  length?: number;
  parksRival?: boolean;
  /** In a party. */
  leg?: PartyLeg;
}

/** A person who is to play, and the seat that they take. */
export interface Player extends Entrant {
  car: number;
  driver: 'local' | 'remote';
  person?: number;
}

/**
 * Seats the players, and fills the other seats with rivals that the plan's seed draws. A rival who
 * is `excused` sends another, if any is left over, who drives their car in their way, so that the
 * match is the same.
 */
export function seatsFor(plan: MatchPlan, players: readonly Player[], excused?: HeadId): Seat[] {
  const rivals = shuffled(createRandom(plan.seed, ROSTER_STREAM), ROSTER);
  const needsTeams = MODES[plan.mode].hasTeams === true;
  const length = carCountFor(players.length, plan.bots, needsTeams);
  const hasTeams = needsTeams && length > 1;
  const taken = new Set(players.map(({ car }) => car).filter((car) => car >= 0 && car < length));
  if (taken.size < players.length)
    throw new RangeError(`Players need seats of their own below ${length}.`);
  // People first, so that both they and the teams are spread evenly.
  const turns = [...new Set([...taken, ...Array<number>(length).keys()])];
  // The last to be drawn, so that it is the same one in a round with a car more.
  const understudy = rivals.slice(length - players.length).at(-1);
  let drawn = 0;
  const seats = Array.from({ length }, (_, id): Seat => {
    const side = hasTeams ? turns.indexOf(id) % 2 : undefined;
    const player = players.find(({ car }) => car === id);
    if (player) {
      const { name, body, paint, look, customCar, driver, person, sharesScreen } = player;
      return {
        name,
        body,
        paint,
        look,
        customCar,
        side,
        driver,
        person,
        sharesScreen,
        bot: STAND_IN,
      };
    }
    const rival = rivals[drawn++];
    const { body, temperament } = rival;
    const { name, head, paint } = rival.head === excused ? (understudy ?? rival) : rival;
    const bot = { level: plan.difficulty, temperament };
    return { name, body, paint, look: { head }, side, driver: 'bot', bot };
  });
  return dressed(seats, hasTeams);
}

export function setupFor(plan: MatchPlan, seats: readonly Seat[]): MatchSetup {
  const { mode, arena, seed, length, parksRival } = plan;
  const bodies = seats.map(({ body }) => body);
  const [frontCar] = carsDrivenBy(seats, 'local', 'remote');
  return {
    mode,
    arena,
    seed,
    bodies,
    sides: seats[0].side === undefined ? undefined : seats.map(({ side = 0 }) => side),
    pickups: plan.pickups && seats.length > 1,
    length,
    frontCar,
    parksRival,
  };
}
