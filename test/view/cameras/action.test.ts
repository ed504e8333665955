import { expect } from 'chai';
import type { Picture } from '../../../src/control/session/picture';
import { edgeDistance } from '../../../src/model/deck';
import { FRAME_SECONDS, PHONES, watchedMatch, type Watcher } from './watched-match';

const BRAWLS = [
  'seed=1&arena=canyon&bots=7',
  'seed=2&arena=hole&bots=5',
  'seed=3&arena=ice&bots=3',
];
/** The least share of a brawl's frames, in per cent, in which each holds. */
const CLAIMS = {
  large: ['draws a metre of deck at the car 16 px across and 10 px deep', 95],
  clear: ['keeps the car on screen and under no control or text', 95],
  rival: ['has the nearest rival on screen', 90],
  edge: ['shows an edge that the car would reach within half a second', 95],
  ownFall: ['shows the car, uncovered, as it flies off', 95],
  victim: ['shows, uncovered, a rival that the car has sent flying', 90],
  bystander: ['has on screen a rival that another has sent flying', 65],
  arrows: ['has an uncovered arrow toward each rival out of view', 95],
  calm: ['slides the deck by less than the short side of the screen a second', 95],
} as const;
type Verdict = [keyof typeof CLAIMS, boolean];
/** After this long a flung car is below the deck. */
const FLIGHT_SECONDS = 1.3;

function* judgeFalls(watcher: Watcher, { cars }: Picture, pushers: number[]): Generator<Verdict> {
  for (const [id, { phase, phaseSeconds }] of cars.entries()) {
    if (phase !== 'falling' || phaseSeconds > FLIGHT_SECONDS) continue;
    const { x, y, z } = watcher.placeOf(id);
    const isSeen = watcher.isOnScreen(x, y, z) && !watcher.isCovered(x, y + 0.5, z);
    if (id === 0) yield ['ownFall', isSeen];
    else if (pushers[id] === 0 && cars[0].phase === 'driving') yield ['victim', isSeen];
    else if (cars[0].phase === 'driving') yield ['bystander', watcher.isOnScreen(x, y, z)];
  }
}

function* judgeDriving(watcher: Watcher, { cars, arena }: Picture): Generator<Verdict> {
  const { project, isOnScreen, isCovered } = watcher;
  const [{ x, z, vx, vz, phase }] = cars;
  if (phase !== 'driving') return;
  const across = project(x + 0.5, 0, z).x - project(x - 0.5, 0, z).x;
  const deep = project(x, 0, z - 0.5).y - project(x, 0, z + 0.5).y;
  yield ['large', across >= 16 && deep >= 10];
  yield ['clear', isOnScreen(x, 0, z) && !isCovered(x, 0.5, z, across)];
  const rivals = cars
    .filter((car, id) => id > 0 && car.phase === 'driving')
    .sort((a, b) => Math.hypot(a.x - x, a.z - z) - Math.hypot(b.x - x, b.z - z));
  if (rivals[0]) yield ['rival', isOnScreen(rivals[0].x, 0, rivals[0].z)];

  const arrows = watcher.arrows();
  for (const rival of rivals.filter((car) => !isOnScreen(car.x, 0, car.z))) {
    const arrow = arrows.find(({ car }) => cars[car] === rival);
    const isToward = arrow && arrow.towardX * (rival.x - x) - arrow.towardY * (rival.z - z) > 0;
    yield ['arrows', Boolean(isToward && watcher.isFree(arrow))];
  }
  for (let seconds = 0; seconds <= 0.5; seconds += 0.02) {
    const [aheadX, aheadZ] = [x + vx * seconds, z + vz * seconds];
    if (edgeDistance(arena, aheadX, aheadZ) < 0)
      return yield ['edge', isOnScreen(aheadX, 0, aheadZ)];
  }
}

describe('the action camera', () => {
  const verdicts = PHONES.map((): Verdict[] => []);

  before(async function () {
    this.timeout(60_000);
    for (const brawl of BRAWLS) {
      const match = await watchedMatch(`autopilot=1&mode=brawl&difficulty=normal&${brawl}`);
      const { picture } = match.show;
      const pushers: number[] = [];
      match.game.services.matches.session.onTick(({ events }) => {
        for (const event of events) if (event.type === 'fall') pushers[event.car] = event.by;
      });
      match.frame();
      while (picture.stage === 'playing') {
        const { x, z } = picture.cars[0];
        const before = match.watchers.map(({ project }) => project(x, 0, z));
        match.frame();
        match.watchers.forEach((watcher, at) => {
          verdicts[at].push(
            ...judgeDriving(watcher, picture),
            ...judgeFalls(watcher, picture, pushers),
          );
          const after = watcher.project(x, 0, z);
          const slide = Math.hypot(after.x - before[at].x, after.y - before[at].y);
          verdicts[at].push(['calm', slide / FRAME_SECONDS < 412]);
        });
      }
    }
  });

  PHONES.forEach(({ width, height }, phone) => {
    for (const [claim, [words, least]] of Object.entries(CLAIMS)) {
      it(`${words}, in ${least} % of frames at ${width} × ${height}`, function () {
        const frames = verdicts[phone].filter(([judged]) => judged === claim);
        const percent = (100 * frames.filter(([, holds]) => holds).length) / frames.length;
        this.test!.title += ` (${percent.toFixed(1)} % of ${frames.length})`;
        expect(frames.length).to.be.above(100);
        expect(percent).to.be.at.least(least);
      });
    }
  });

  it('moves in as the deck shrinks', async () => {
    const { watchers, show } = await watchedMatch('bots=0');
    const [{ director, follow }] = watchers;
    follow();
    const full = director.shot.distance;
    show.picture.arena.radius = 9;
    follow(1);
    expect(director.shot.distance).to.be.below(0.85 * full);
  });

  it('zooms and orbits by swipes, which the camera button takes back before it moves on', async () => {
    const { watchers, press, game } = await watchedMatch('bots=0');
    const [{ director, follow }] = watchers;
    follow();
    const { distance } = director.shot;
    director.swipe(120, -90);
    follow(2);
    expect(director.shot.distance).to.be.below(0.8 * distance);
    expect(director.shot.azimuth).to.be.above(0.5);
    await press('camera');
    follow(3);
    expect(game.settings.camera).to.equal('action');
    expect(director.shot.distance).to.be.closeTo(distance, 0.01);
    expect(director.shot.azimuth).to.be.closeTo(0, 0.01);
    for (const camera of ['chase', 'orbit', 'action']) {
      director.swipe(3, 3);
      await press('camera');
      expect(game.settings.camera).to.equal(camera);
    }
  });

  it('comes to rest when the match does', async () => {
    const { watchers, frame } = await watchedMatch('autopilot=1&mode=brawl&seed=1');
    for (let count = 0; count < 60; count++) frame();
    watchers[0].follow(2);
    expect(watchers[0].follow()).to.equal(false);
  });
});
