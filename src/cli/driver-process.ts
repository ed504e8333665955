// The process in which `simulate` plays when a driver is a module. See simulate/supervisor.ts.
import { setImmediate } from 'node:timers/promises';
import type { DriverMaker } from '../control/bots/driver';
import { describeCause, loadDriverModule } from './simulate/driver-module';
import { builtInDriver } from './simulate/drivers';
import { Logbook, LOGBOOK_DESCRIPTOR, type SeriesOutcome } from './simulate/logbook';
import type { Options } from './simulate/options';
import { addArenaAt } from './simulate/own-arena';
import type { Report } from './simulate/report';
import { playSeries } from './simulate/series';

const logbook = new Logbook(LOGBOOK_DESCRIPTOR);
const outputs = [process.stdout, process.stderr];
const supervisor = process.ppid;
let hasEnded = false;

async function play(options: Options): Promise<Report> {
  if (options.arenaPath) addArenaAt(options.arenaPath);
  let played = 0;
  const seats: DriverMaker[] = [];
  for (const [seat, name] of options.drivers.entries()) {
    seats[seat] =
      builtInDriver(name) ??
      (await loadDriverModule(name, (moment) => logbook.writeTurn(moment, seat, played)));
  }
  const report = playSeries(options, seats, (count) => {
    played = count;
    // A supervisor that was killed outright had no chance to end this process.
    if (process.ppid !== supervisor) process.exit(1);
  });
  // One turn of the event loop brings out the promises that a driver left rejected.
  logbook.writeTurn({ task: 'background', seed: 0, tick: 0 }, 0, played);
  await setImmediate();
  return report;
}

/** Exits once all that the drivers printed is out, whatever timers they have left. */
async function end(outcome: SeriesOutcome): Promise<void> {
  if (hasEnded) return;
  hasEnded = true;
  logbook.writeOutcome(outcome);
  await Promise.all(outputs.map((output) => new Promise((done) => output.write('', done))));
  process.exit();
}

// A reader such as `head` may stop listening early, which is no fault.
for (const output of outputs) output.on('error', () => {});
process.on('uncaughtException', (error) => end({ cause: describeCause(error) }));
process.on('unhandledRejection', (reason) => end({ cause: describeCause(reason) }));
process.on('beforeExit', () => end({ cause: 'it waits for something that will never happen.' }));
play(JSON.parse(process.argv[2])).then(
  (report) => end({ report }),
  (error: unknown) => end({ refusal: describeCause(error) }),
);
