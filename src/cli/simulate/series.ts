import type { DriverMaker } from '../../control/bots/driver';
import { playMatch } from '../../control/bots/headless-match';
import { hashState, hashText } from '../../model/hash';
import { hasWon, pointsOf } from '../../model/standings';
import type { Options } from './options';
import type { Report } from './report';

/** Plays every match and adds them up. `onMatch` hears before each how many have been played. */
export function playSeries(
  { setup, matches, drivers }: Options,
  seats: DriverMaker[],
  onMatch: (played: number) => void,
): Report {
  const tallies = drivers.map((name) => ({
    name,
    wins: 0,
    knockouts: 0,
    falls: 0,
    ownFalls: 0,
    points: 0,
    ownGoals: 0,
  }));
  const report: Report = { matches, ticks: 0, hash: '', drivers: tallies };
  for (let played = 0; played < matches; played++) {
    onMatch(played);
    const seed = (setup.seed + played) >>> 0;
    const seated = seats.map((seat, carId) => seat(carId, seed));
    const end = playMatch({ ...setup, seed }, seated);
    report.ticks += end.tick;
    report.hash = hashText(report.hash + hashState(end));
    for (const car of end.cars) {
      if (hasWon(end, car.id)) tallies[car.id].wins++;
      tallies[car.id].points += pointsOf(end, car);
      tallies[car.id].ownGoals += car.ownGoals;
      tallies[car.id].knockouts += car.knockouts;
      tallies[car.id].falls += car.falls;
      tallies[car.id].ownFalls += car.ownFalls;
    }
  }
  return report;
}
