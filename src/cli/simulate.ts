import { builtInDriver } from './simulate/drivers';
import { readOptions, USAGE, type Options } from './simulate/options';
import { createProgressBar, formatReport, type Report } from './simulate/report';
import { playSeries } from './simulate/series';
import { playSupervised } from './simulate/supervisor';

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

async function playMatches(options: Options): Promise<Report> {
  const seats = options.drivers.map(builtInDriver);
  const progress = createProgressBar(process.stderr, options.matches);
  try {
    return seats.every((seat) => seat !== undefined)
      ? playSeries(options, seats, progress.show)
      : await playSupervised(options, progress.show);
  } finally {
    progress.clear();
  }
}
