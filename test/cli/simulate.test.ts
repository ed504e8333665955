import { expect } from 'chai';
import { simulate } from '../../src/cli/simulate';
import { createProgressBar } from '../../src/cli/simulate/report';

async function printed(...args: string[]) {
  const { log } = console;
  const lines: string[] = [];
  console.log = (line) => lines.push(line);
  try {
    await simulate(['--matches', '2', '--length', '2', ...args]);
  } finally {
    console.log = log;
  }
  return lines.join('\n');
}

const report = async (...args: string[]) => JSON.parse(await printed('--json', ...args));
const refusal = (...args: string[]) =>
  printed(...args).then(
    () => 'no refusal',
    (error) => error.message,
  );

describe('canyon-bumpers simulate', () => {
  it('reports as JSON, with the drivers in the order given', async () => {
    const result = await report('--drivers', 'idle,hard:flanker', '--cars', 'dart,beetle');
    expect(result).to.have.all.keys('matches', 'ticks', 'hash', 'drivers');
    expect(result.matches).to.equal(2);
    expect(result.drivers).to.deep.equal([
      { name: 'idle', wins: 0, knockouts: 0, falls: 4, ownFalls: 0, points: 0, ownGoals: 0 },
      {
        name: 'hard:flanker',
        wins: 2,
        knockouts: 4,
        falls: 0,
        ownFalls: 0,
        points: 4,
        ownGoals: 0,
      },
    ]);
  });

  it('plays football on the pitch, with sides in turn and a win for each of a side', async () => {
    const flags = ['--drivers', 'idle,hard,idle,idle', '--length', '20'];
    const result = await report('--mode', 'football', ...flags);
    expect(result.drivers.map(({ wins }) => wins)).to.eql([0, 2, 0, 2]);
    expect(result.drivers.map(({ points }) => points > 0)).to.eql([false, true, false, false]);
    expect(await printed('--arena', 'pitch', ...flags))
      .to.include(result.hash)
      .and.include('Own goals');
  });

  it('refuses a mode and an arena that do not go together', async () => {
    expect(await refusal('--mode', 'football', '--arena', 'ice')).to.match(/football.*ice.*pitch/);
    expect(await refusal('--mode', 'hill', '--arena', 'pitch')).to.match(/hill.*pitch.*canyon/);
  });

  it('gives the same hash for the same flags, and another if any differs', async () => {
    const changes = [
      '--seed=1',
      '--seed=2',
      '--matches=3',
      '--arena=ice',
      '--mode=survival',
      '--cars=dart',
      '--no-pickups',
    ];
    const hashes = [];
    for (const flag of [...changes, changes[0]]) {
      hashes.push((await report('--drivers', 'easy,chaser', flag)).hash);
    }
    expect(new Set(hashes).size).to.equal(changes.length);
    expect(hashes.at(-1)).to.equal(hashes[0]);
  });

  it('prints a table whose columns line up', async () => {
    const lines = (await printed('--drivers', 'idle,hard')).split('\n');
    expect(lines.slice(0, 5)).to.deep.equal([
      '2 matches of duel on canyon, from seed 1',
      '',
      'Driver  Car      Wins  Share  Knock-outs  Falls  Own falls',
      'idle    classic     0    0 %           0      4          0',
      'hard    classic     2  100 %           4      0          0',
    ]);
  });

  it('shows a progress bar only on a terminal, once a run is slow, and wipes it', () => {
    const drawn = (isTTY: boolean, milliseconds: number) => {
      let [text, now] = ['', 0];
      const bar = createProgressBar({ isTTY, write: (more) => (text += more) }, 10, () => now);
      now = milliseconds;
      bar.show(5);
      bar.clear();
      return text.split('\r\x1b[K');
    };
    expect(drawn(true, 900)).to.deep.equal([
      '',
      `[${'#'.repeat(15)}${'.'.repeat(15)}] 5 of 10`,
      '',
    ]);
    expect([drawn(true, 50), drawn(false, 900)]).to.deep.equal([[''], ['']]);
  });

  for (const [flag, message] of [
    ['--mode=race', 'no mode "race". Choose from duel, brawl, survival'],
    ['--arena=moon', 'no arena "moon"'],
    ['--cars=tank', 'no car "tank"'],
    ['--cars=dart,dart,dart', '3 cars for 2 drivers'],
    ['--drivers=easy', 'needs 2 to 12 drivers'],
    [`--drivers=${Array(13).fill('idle')}`, 'but got 13'],
    ['--drivers=easy,exprt', 'no driver or file "exprt"'],
    ['--drivers=easy,', 'no driver or file ""'],
    ['--drivers=easy,hard:shy', 'no temperament "shy"'],
    ['--matches=0', '--matches needs a whole number'],
    ['--seed=1.5', '--seed needs a whole number'],
    ['--fast', "Unknown option '--fast'"],
  ]) {
    it(`refuses ${flag}`, async () => expect(await refusal(flag)).to.include(message));
  }
});
