import { MAX_CARS } from '../../model/setup';

/** How many cars play. Teams get one more if that evens them, but a lone car stays alone. */
export function carCountFor(people: number, bots: number, needsTeams: boolean): number {
  const asked = Math.min(MAX_CARS, people + bots);
  return needsTeams && asked > 1 ? asked + (asked % 2) : asked;
}
