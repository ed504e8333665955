import { standings } from '../../../model/standings';
import { TICKS_PER_SECOND, type Car, type MatchState } from '../../../model/state';
import type { AwardId } from '../../words/results';
import type { Message } from '../../words/message';
import type { DriverStats, MatchStats } from './match-stats';

const KMH = 3.6;

/** Something to be best at. It has words for the best, and plainer ones for anyone else. */
interface Measure {
  id: AwardId;
  /** Less is not worth telling. */
  least: number;
  /** `stats` are empty for a match that was not seen whole, which leaves what the rules count. */
  of(car: Car, stats: Partial<DriverStats>): number | undefined;
}

/** The best stories first. */
const MEASURES: readonly Measure[] = [
  { id: 'goals', least: 1, of: (car) => car.goals },
  { id: 'hill', least: 3, of: (car) => car.hillTicks / TICKS_PER_SECOND },
  { id: 'kicks', least: 2, of: (_, stats) => stats.kicks },
  { id: 'shove', least: 3, of: (_, stats) => stats.longestShove },
  { id: 'knockouts', least: 1, of: (car) => car.knockouts },
  { id: 'streak', least: 2, of: (_, stats) => stats.bestStreak },
  { id: 'firstBlood', least: 2, of: (_, stats) => stats.firstBlood },
  { id: 'escapes', least: 2, of: (_, stats) => stats.escapes },
  { id: 'revenges', least: 2, of: (_, stats) => stats.revenges },
  { id: 'ownGoals', least: 1, of: (car) => car.ownGoals },
  { id: 'stay', least: 5, of: (_, stats) => stats.longestStay },
  { id: 'hits', least: 2, of: (car) => car.hits },
  { id: 'pickups', least: 2, of: (car) => car.collected },
  { id: 'speed', least: 20, of: (_, { topSpeed = 0 }) => topSpeed * KMH },
  { id: 'boosts', least: 2, of: (car) => car.boosts },
  { id: 'brink', least: 2, of: (_, stats) => stats.secondsAtBrink },
  { id: 'distance', least: 5, of: (_, stats) => stats.distance },
  { id: 'hitsTaken', least: 2, of: (_, stats) => stats.hitsTaken },
  { id: 'reversed', least: 5, of: (_, stats) => stats.reversed },
  { id: 'falls', least: 2, of: (car) => car.falls },
];

/** A measure, with each car's figure as it would be told, or 0 if it is too small. */
interface Contest {
  id: AwardId;
  figures: number[];
  best: number;
}

function contestsOf({ cars }: MatchState, { drivers, isWhole }: MatchStats): Contest[] {
  return MEASURES.map(({ id, least, of }) => {
    const figures = cars
      .map((car) => Math.round(of(car, isWhole ? drivers[car.id] : {}) ?? 0))
      .map((figure) => (figure >= least ? figure : 0));
    return { id, figures, best: Math.max(...figures) };
  }).filter(({ best }) => best > 0);
}

/** A single goal or knock-out is worth telling, but makes no one the best. */
function wordsFor(id: AwardId, figure: number, isBest: boolean): Message {
  const isSingle = figure === 1 && (id === 'goals' || id === 'ownGoals' || id === 'knockouts');
  if (isSingle) return { key: `award.${id}.one` };
  return { key: isBest ? `award.${id}.best` : `award.${id}`, values: { figure } };
}

/**
 * One award for each car, no two for the same thing. Only a driver who is alone at the top is called
 * the best; the others get what they came nearest to the best at.
 */
export function awardsOf(state: MatchState, stats: MatchStats): Message[] {
  const awards: Message[] = [];
  const open = new Set(contestsOf(state, stats));
  for (const contest of open) {
    const { id, figures, best } = contest;
    const car = figures.indexOf(best);
    if (awards[car] || figures.lastIndexOf(best) !== car) continue;
    awards[car] = wordsFor(id, best, true);
    open.delete(contest);
  }
  for (const [at, { id: car }] of standings(state).entries()) {
    if (awards[car]) continue;
    const shareOf = ({ figures, best }: Contest): number => figures[car] / best;
    const nearest = [...open].sort((one, other) => shareOf(other) - shareOf(one)).at(0);
    if (nearest && shareOf(nearest) > 0) {
      awards[car] = wordsFor(nearest.id, nearest.figures[car], false);
      open.delete(nearest);
    } else {
      // A team shares its place.
      awards[car] = {
        key: state.setup.sides ? 'award.team' : 'award.place',
        values: { figure: at + 1 },
      };
    }
  }
  return awards;
}
