import { HAT_IDS } from './looks';
import { PAINTS, TEAM_PAINTS } from './paints';
import type { DriverKind, Entrant } from './seats';

type Dresser = Entrant & { driver: DriverKind };

/**
 * Settles how a match's cars look, from what each would like. A team's colour beats a person's
 * paint, which beats a rival's, and outside a team no two cars share a paint.
 */
export function dressed<One extends Dresser>(seats: readonly One[], hasTeams: boolean): One[] {
  const paints = hasTeams ? seats.map(({ side = 0 }) => TEAM_PAINTS[side]) : separatePaints(seats);
  return seats.map((seat, car) => ({ ...disguised(seat, seats), paint: paints[car] }));
}

/** Whoever loses a paint takes one that nobody else has asked for. */
function separatePaints(seats: readonly Dresser[]): number[] {
  const ownerOf = (wanted: number): Dresser | undefined =>
    seats.find(({ paint, driver }) => paint === wanted && driver !== 'bot') ??
    seats.find(({ paint }) => paint === wanted);
  const spare = [...PAINTS.keys()].filter((paint) => !ownerOf(paint));
  return seats.map((seat) =>
    ownerOf(seat.paint) === seat ? seat.paint : (spare.shift() ?? seat.paint),
  );
}

/** A rival whose face a person has borrowed keeps it, under a hat that the person is not wearing. */
export function disguised<One extends Dresser>(seat: One, seats: readonly One[]): One {
  const head = seat.driver === 'bot' ? seat.look?.head : undefined;
  const doubles = seats.filter(({ driver, look }) => driver !== 'bot' && look?.head === head);
  if (!head || doubles.length === 0) return seat;
  const hat = HAT_IDS.findLast((free) => doubles.every(({ look }) => look?.hat !== free));
  return { ...seat, look: { head, hat } };
}
