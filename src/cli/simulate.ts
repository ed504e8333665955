import { playMatch } from '../control/bots/headless-match';
import { hashState, hashText } from '../model/hash';
import { loadDriver } from './simulate/drivers';
import { readOptions, USAGE, type Options } from './simulate/options';
import { createProgressBar, formatReport, type Report } from './simulate/report';

/** `canyon-bumpers simulate`: plays matches without a screen. A refusal is a thrown Error. */
export async function simulate(args: string[]): Promise<void> {
  const options = readOptions(args);
  if (options === 'help') {
    console.log(USAGE);
    return;
  }
  const report = await playMatches(options);
  console.log(options.json ? JSON.stringify(report) : formatReport(options, report));
}

async function playMatches({ setup, matches, drivers }: Options): Promise<Report> {
  const seats = await Promise.all(drivers.map(loadDriver));
  const tallies = drivers.map((name) => ({ name, wins: 0, knockouts: 0, falls: 0, ownFalls: 0 }));
  const report: Report = { matches, ticks: 0, hash: '', drivers: tallies };
  const progress = createProgressBar(process.stderr, matches);
  try {
    for (let played = 0; played < matches; played++) {
      progress.show(played);
      const seed = (setup.seed + played) >>> 0;
      const seated = seats.map((seat, carId) => seat(carId, seed));
      const end = playMatch({ ...setup, seed }, seated);
      report.ticks += end.tick;
      report.hash = hashText(report.hash + hashState(end));
      tallies[end.winner].wins++;
      for (const car of end.cars) {
        tallies[car.id].knockouts += car.knockouts;
        tallies[car.id].falls += car.falls;
        tallies[car.id].ownFalls += car.ownFalls;
      }
    }
  } finally {
    progress.clear();
  }
  return report;
}
