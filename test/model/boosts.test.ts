import { expect } from 'chai';
import { boostStageOf } from '../../src/model/boosts';
import { BODY_IDS } from '../../src/model/setup';
import { BOOST, EAST, FORWARD, put, run, speedOf, started } from './scenes';

function boosting(body: string, rivalAt?: number) {
  const state = started(2, { bodies: [body, 'classic'] });
  const car = put(state.cars[0], -13, 0, EAST);
  const rival = put(state.cars[1], rivalAt ?? 0, rivalAt === undefined ? 10 : 0, EAST);
  run(state, 1, BOOST);
  return { state, car, rival };
}

/** Each stage in turn, with its ticks. */
function stagesOf({ state, car }, command = FORWARD) {
  const stages: [string, number][] = [];
  while (car.boostTicks > 0) {
    const stage = boostStageOf(car);
    if (stages.at(-1)?.[0] !== stage) stages.push([stage, 0]);
    stages.at(-1)![1]++;
    run(state, 1, command);
  }
  return stages;
}

describe("each car's boost", () => {
  it('has a rhythm of its own, from one tap', () => {
    const rhythms = BODY_IDS.map((body) => stagesOf(boosting(body)));
    expect(rhythms.map((stages) => stages.map(([stage]) => stage).join())).to.deep.equal([
      'dash',
      'dash,pause,dash',
      'wind-up,dash',
      'dash',
    ]);
    expect(rhythms[3][0][1]).to.be.above(2 * rhythms[0][0][1]);
  });

  it('lets the dart follow a hit with its second dash', () => {
    const scene = boosting('dart', -9.5);
    while (scene.car.hits === 0) run(scene.state, 1);
    expect(stagesOf(scene).map(([stage]) => stage)).to.deep.equal(['pause', 'dash']);
  });

  it('has the bruiser come in slowest and throw a rival fastest', () => {
    const [classic, bruiser] = ['classic', 'bruiser'].map((body) => {
      const { state, car, rival } = boosting(body, -7);
      let charge = 0;
      for (; car.hits === 0; run(state, 1)) charge = speedOf(car);
      return { charge, thrown: speedOf(rival) };
    });
    expect(bruiser.charge).to.be.below(0.85 * classic.charge);
    expect(bruiser.thrown).to.be.above(1.15 * classic.thrown);
  });

  it('costs the bruiser its slam if it is hit while it winds up', () => {
    const { state, car, rival } = boosting('bruiser');
    put(rival, -10.4, 0, -EAST, 10);
    run(state, 5);
    expect(car.boostTicks).to.equal(0);
  });

  it('lets the beetle turn right round in its rush, and keep its speed', () => {
    const { state, car } = boosting('beetle');
    car.x = 0;
    run(state, 80, { throttle: 1, steer: 1 });
    expect(car.vx).to.be.below(-16);
  });

  it("lets the brake end the beetle's rush, but no sooner than the classic's dash ends", () => {
    const [classic, beetle] = ['classic', 'beetle'].map((body) =>
      stagesOf(boosting(body), { throttle: -1 }),
    );
    expect(beetle[0][1]).to.be.closeTo(classic[0][1], 1);
  });
});
