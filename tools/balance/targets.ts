import { chaser } from '../../src/control/bots/chaser';
import type { DriverMaker } from '../../src/control/bots/driver';
import { LEVEL_IDS } from '../../src/control/bots/levels';
import { ARENAS } from '../../src/model/arenas';
import { BODY_IDS, type ArenaId, type ModeId } from '../../src/model/setup';
import { bot, playSeries, type Series, type SeriesResult } from './duels';
import { playEvaders, type Contest } from './evasion';
import { playHeaps } from './heaps';
import { playRounds } from './rounds';
import { assisted, CHEAP_TRICKS, clumsy, novice } from './scripted-drivers';
import { SPARRING_PARTNERS } from './sparring-partners';
import {
  ballChaser,
  boostingBallChaser,
  goalParker,
  hillParker,
  player,
  playMeeting,
  type Meeting,
  type MeetingResult,
} from './sports';
import { timesRealTime } from './speed';

/** One row of the balance table. */
export interface Target {
  title: string;
  goal: string;
  /** It is measured in the arenas that suit this mode; by default a duel. */
  mode?: ModeId;
  measure(arena: ArenaId, matches: number): number;
  isMet(figure: number): boolean;
  /** Where its figure is given, but has no goal. */
  isWaivedIn?(arena: ArenaId): boolean;
}

/** A match of many cars is slow, so its rows play one for every so many of the rest. */
const MATCHES_PER_CROWD = 20;

type Measure = Target['measure'];
type Reader<Result> = (read: (result: Result) => number) => Measure;

/** Several rows read the same matches, which are played once. */
function once<Result>(play: (arena: ArenaId, matches: number) => Result): Reader<Result> {
  const results = new Map<string, Result>();
  return (read) => (arena, matches) => {
    const key = `${arena} ${matches}`;
    const result = results.get(key) ?? play(arena, matches);
    results.set(key, result);
    return read(result);
  };
}

function duels(seats: Series['seats'], bodies?: Series['bodies']): Reader<SeriesResult> {
  return once((arena, matches) => playSeries({ arena, matches, seats, bodies }));
}

function atLeast(least: number, title: string, measure: Measure): Target {
  return { title, goal: `≥ ${least}`, measure, isMet: (figure) => figure >= least };
}

function under(limit: number, title: string, measure: Measure): Target {
  return { title, goal: `< ${limit}`, measure, isMet: (figure) => figure < limit };
}

function between(least: number, most: number, title: string, measure: Measure): Target {
  const isMet = (figure: number): boolean => figure >= least && figure <= most;
  return { title, goal: `${least} to ${most}`, measure, isMet };
}

const wins = (result: SeriesResult): number => result.winPercent;
const ownFallRate = (result: SeriesResult): number => result.ownFallsPerMinute;
const equals = LEVEL_IDS.map((level) => ({ level, read: duels([bot(level), bot(level)]) }));
const rounds = once(playRounds);

const STRENGTH = [
  atLeast(95, 'expert beats chaser, %', duels([bot('expert'), chaser])(wins)),
  ...LEVEL_IDS.slice(1).map((level, i) =>
    atLeast(70, `${level} beats ${LEVEL_IDS[i]}, %`, duels([bot(level), bot(LEVEL_IDS[i])])(wins)),
  ),
  under(50, 'easy beats a clumsy driver, %', duels([bot('easy'), clumsy])(wins)),
  ...Object.entries(CHEAP_TRICKS).map(([name, seat]) =>
    under(10, `"${name}" beats expert, %`, duels([seat, bot('expert')])(wins)),
  ),
  ...Object.entries(SPARRING_PARTNERS).map(([name, seat]) =>
    atLeast(70, `expert beats the ${name}, %`, duels([bot('expert'), seat])(wins)),
  ),
];

const CONDUCT = equals.flatMap(({ level, read }) => {
  const ownFalls = read((result) => result.ownFallsPerMinute * 5);
  const careful = level === 'hard' || level === 'expert';
  return [
    under(
      5,
      `${level}: pace, seconds to the first hit`,
      read((result) => result.firstHitSeconds),
    ),
    {
      ...between(
        8,
        20,
        `${level}: pace, seconds a fall`,
        read((result) => result.secondsPerFall),
      ),
      // A fence is there to make falls rare.
      isWaivedIn: (arena: ArenaId): boolean => ARENAS[arena].rails.length > 0,
    },
    under(
      3,
      `${level}: longest stuck, seconds`,
      read((result) => result.longestStuckSeconds),
    ),
    ...(careful ? [under(1, `${level}: own falls in five minutes`, ownFalls)] : []),
  ];
});

/** Each evader plays one match for every `share` of the other rows'. */
const CONTESTS: readonly (Contest & { share: number })[] = [
  { mode: 'duel', bots: 1, difficulty: 'hard', share: 5 },
  { mode: 'brawl', bots: 1, difficulty: 'hard', share: 10 },
  { mode: 'survival', bots: 1, difficulty: 'hard', share: 2 },
  { mode: 'brawl', bots: 5, difficulty: 'hard', share: MATCHES_PER_CROWD },
  { mode: 'survival', bots: 5, difficulty: 'hard', share: MATCHES_PER_CROWD },
  { mode: 'survival', bots: 5, difficulty: 'normal', share: MATCHES_PER_CROWD },
];

const EVASION = CONTESTS.flatMap(({ share, ...contest }) => {
  const { mode, bots, difficulty } = contest;
  const title = `evaders, ${mode} with ${bots} ${difficulty}`;
  const read = once((arena, matches) => playEvaders(contest, arena, Math.ceil(matches / share)));
  return [
    between(
      0,
      20,
      `${title}: best wins, %`,
      read((result) => result.bestWinPercent),
    ),
    under(
      1,
      `${title}: own falls in 5 min`,
      read((result) => result.ownFallsPerMinute * 5),
    ),
  ];
});

const HEAPS = (['easy', 'normal', 'hard'] as const).flatMap((level) => {
  const read = once((arena, matches) =>
    playHeaps(level, arena, Math.ceil(matches / MATCHES_PER_CROWD)),
  );
  return [
    under(
      18,
      `heaps, 8 ${level}: time in one, %`,
      read((result) => result.heapPercent),
    ),
    atLeast(
      40,
      `heaps, 8 ${level}: knock-outs a brawl`,
      read((result) => result.knockoutsPerBrawl),
    ),
  ];
});

const CARS = BODY_IDS.flatMap((body, i) =>
  BODY_IDS.slice(i + 1).map((other) => {
    const read = duels([bot('hard'), bot('hard')], [body, other]);
    return between(40, 60, `cars: ${body} beats ${other}, %`, read(wins));
  }),
);

const ASSIST = [
  under(
    0.5,
    'assisted novice: own falls a minute',
    duels([assisted(novice), bot('easy')])(ownFallRate),
  ),
  atLeast(1, 'unassisted novice: own falls a minute', duels([novice, bot('easy')])(ownFallRate)),
];

const SURVIVAL = [
  between(
    30,
    60,
    'survival: seconds a round',
    rounds((result) => result.seconds),
  ),
  under(
    10,
    'survival: sitting still wins, %',
    rounds((result) => result.sitterWinPercent),
  ),
];

/** A match of football or the hill runs its whole clock, so these rows play one for every so many. */
const MATCHES_PER_MEETING = 5;

function meetings(
  mode: Meeting['mode'],
  each: number,
  seats: Meeting['seats'],
): Reader<MeetingResult> {
  return once((arena, matches) =>
    playMeeting({ mode, arena, each, seats, matches: Math.ceil(matches / MATCHES_PER_MEETING) }),
  );
}

function ladder(mode: Meeting['mode'], each: number, name: string): Target[] {
  return LEVEL_IDS.slice(1).map((level, i) => {
    const read = meetings(mode, each, [player(level), player(LEVEL_IDS[i])]);
    return atLeast(
      70,
      `${name}: ladder, ${level} over ${LEVEL_IDS[i]}, %`,
      read((result) => result.winPercent),
    );
  });
}

function cheapWins(
  mode: Meeting['mode'],
  each: number,
  name: string,
  tricks: Record<string, DriverMaker>,
): Target[] {
  return Object.entries(tricks).map(([trick, seat]) => {
    const read = meetings(mode, each, [seat, player('hard')]);
    return under(
      20,
      `${name}: cheap, ${trick} wins, %`,
      read((result) => result.winPercent),
    );
  });
}

function footballPace(each: number): Target[] {
  return LEVEL_IDS.slice(1).flatMap((level) => {
    const read = meetings('football', each, [player(level), player(level)]);
    const name = `football ${each}v${each}: equal ${level}`;
    return [
      between(
        10,
        30,
        `${name}, seconds a goal`,
        read((result) => result.secondsPerGoal),
      ),
      under(
        25,
        `${name}, own goals, %`,
        read((result) => result.ownGoalPercent),
      ),
      under(
        5,
        `${name}, ball still, seconds`,
        read((result) => result.ballStuckSeconds),
      ),
    ];
  });
}

const FOOTBALL_TRICKS = {
  'parking in goal': goalParker,
  chasing: ballChaser,
  'chasing with boost': boostingBallChaser,
};

const FOOTBALL = [
  ...[1, 3].flatMap((each) => [
    ...ladder('football', each, `football ${each}v${each}`),
    ...cheapWins('football', each, `football ${each}v${each}`, FOOTBALL_TRICKS),
  ]),
  ...[1, 2, 3, 6].flatMap(footballPace),
].map((target): Target => ({ ...target, mode: 'football' }));

const HILL = [
  ...ladder('hill', 1, 'hill'),
  ...cheapWins('hill', 1, 'hill', { parking: hillParker }),
];

const SPEED = [
  atLeast(300, 'speed: 8 normal bots, × real time', (arena) => timesRealTime('normal', arena)),
  atLeast(50, 'speed: 8 expert bots, × real time', (arena) => timesRealTime('expert', arena)),
  ...(['hill', 'football'] as const).flatMap((mode) =>
    (['normal', 'expert'] as const).map((level): Target => ({
      ...atLeast(
        level === 'normal' ? 300 : 50,
        `speed: 8 ${level} bots, ${mode}, × real time`,
        (arena) => timesRealTime(level, arena, mode),
      ),
      mode,
    })),
  ),
];

export const TARGETS: readonly Target[] = [
  SPEED,
  STRENGTH,
  CONDUCT,
  EVASION,
  HEAPS,
  CARS,
  SURVIVAL,
  ASSIST,
  HILL,
  FOOTBALL,
].flat();
