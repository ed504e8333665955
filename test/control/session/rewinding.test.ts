import { expect } from 'chai';
import { chaser } from '../../../src/control/bots/chaser';
import { Recorder } from '../../../src/control/formats/replay/recorder';
import { encodeReplay } from '../../../src/control/formats/replay/replay-file';
import type { TimedEvent } from '../../../src/control/session/event-log';
import { LocalSession } from '../../../src/control/session/local-session';
import { seatsFor, setupFor } from '../../../src/control/session/plan';
import { createRandom, nextRandom } from '../../../src/model/random';
import { SHORT_LENGTHS } from '../../../tools/balance/short-lengths';

const CARS = [0, 1, 2, 3];
const LATEST_TICKS = 20;
/** By seed, from 1. */
const MATCHES = [
  ['brawl', 'ice'],
  ['survival', 'pinball'],
  ['duel', 'hole'],
  ['brawl', 'sweeper'],
  ['survival', 'canyon'],
  ['duel', 'ice'],
  ['hill', 'tiles'],
  ['football', 'pitch'],
];

/** A session with all that follows one: a recorder, and a reader of its events like the view. */
function followed(seed: number, remoteCars: number[]) {
  const [mode, arena] = MATCHES[seed - 1];
  const plan = {
    mode,
    arena,
    seed,
    bots: 0,
    pickups: true,
    length: Math.ceil(SHORT_LENGTHS[mode] / 2),
  };
  const seats = seatsFor(
    plan,
    CARS.map((car) => {
      const driver = remoteCars.includes(car) ? 'remote' : 'local';
      return { car, driver, name: `Car ${car}`, body: 'classic', paint: car };
    }),
  );
  const session = new LocalSession(setupFor(plan, seats), seats);
  const recorder = new Recorder(plan, seats, 0);
  const heard: TimedEvent[] = [];
  session.onTick((state) => recorder.record(state));
  return {
    session,
    heard,
    tick(hands) {
      session.advance(1, hands);
      while (heard.length < session.events.end) heard.push(session.events.at(heard.length));
    },
    replay: () => encodeReplay(recorder.finish(session.state, 0)),
  };
}

/** The same match twice: played straight, and with three seats' commands arriving late. */
function playTwice(seed: number) {
  const straight = followed(seed, []);
  const drivers = CARS.map(chaser);
  const script = CARS.map(() => []);
  while (!straight.session.isOver) {
    straight.tick((car, state) => {
      const boost = state.tick % 300 === 50 * car;
      return (script[car][state.tick + 1] = { ...drivers[car](state), boost });
    });
  }

  const remoteCars = CARS.slice(1);
  const rewound = followed(seed, remoteCars);
  const random = createRandom(seed);
  const commandOf = (car: number, tick: number) => script[car][tick] ?? script[car].at(-1);
  const sent = CARS.map(() => 0);
  let mostAhead = 0;
  for (let now = 1; !rewound.session.isOver; now++) {
    for (const car of remoteCars) {
      const until = now - Math.floor(LATEST_TICKS * nextRandom(random) ** 0.2);
      while (sent[car] < until)
        rewound.session.receive(car, ++sent[car], commandOf(car, sent[car]));
    }
    rewound.tick((car, state) => commandOf(car, state.tick + 1));
    mostAhead = Math.max(mostAhead, now - rewound.session.state.tick);
  }
  return { straight, rewound, mostAhead };
}

const isForetellable = ({ event }: TimedEvent) => ['hit', 'boost', 'kick'].includes(event.type);

describe('A match that is rewound and played again at random', () => {
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    it(`doubles no score, replay sample or sound (seed ${seed})`, () => {
      const { straight, rewound, mostAhead } = playTwice(seed);
      expect(mostAhead).to.be.above(10);
      expect(rewound.session.state).to.deep.equal(straight.session.state);
      expect(Buffer.compare(rewound.replay(), straight.replay())).to.equal(0);

      const certain = ({ heard }) => heard.filter((timed) => !isForetellable(timed));
      expect(certain(rewound)).to.deep.equal(certain(straight));
      // A guess may show a hit that never comes. One that does come is heard, and no more often.
      const count = ({ heard }, near: TimedEvent) =>
        heard.filter(
          ({ event, seconds }) =>
            event.type === near.event.type &&
            [event.car, event.other].sort().join() ===
              [near.event.car, near.event.other].sort().join() &&
            Math.abs(seconds - near.seconds) < 0.125,
        ).length;
      for (const real of straight.heard.filter(isForetellable)) {
        expect(count(rewound, real), JSON.stringify(real)).to.be.within(1, count(straight, real));
      }
    });
  }

  for (const seed of [3, 7, 8])
    it(`sounds each hit exactly once, at once, however often a right guess is made again (seed ${seed})`, () => {
      const [straight, rewound] = [followed(seed, []), followed(seed, [3])];
      const drivers = CARS.map(chaser);
      const parked = { throttle: 0, steer: 0, boost: false };
      const hands = (car, state) => (car === 3 ? parked : drivers[car](state));
      const random = createRandom(1);
      const hits = ({ heard }) => heard.filter(({ event }) => event.type === 'hit');
      for (let tick = 1; straight.session.state.stage !== 'finished'; tick++) {
        rewound.session.receive(
          3,
          tick - Math.floor(LATEST_TICKS * nextRandom(random) ** 0.2),
          parked,
        );
        straight.tick(hands);
        rewound.tick(hands);
        expect(hits(rewound).length, `tick ${tick}`).to.equal(hits(straight).length);
      }
      expect(hits(rewound)).to.deep.equal(hits(straight)).and.have.length.above(5);
    });
});
