import type { Game } from '../../test/browser/support/game';
import type { timesShaded as countInPage } from './in-page/shading';
import { bundle, openMatch, type Fixture } from './pages';
import { mean, worstOf } from './row';

declare const timesShaded: typeof countInPage;

const FRAMES_APART = 15;
/** Thirty seconds, and two. */
const SAMPLES = { match: 120, pileUp: 8 };
/** Cars this near to the player's are in its pile-up. */
const PILE_METRES = 7;

interface Sample {
  crowd: number;
  times: number;
}

/** The mean number of cars in the pile, and of times that a pixel was shaded. */
export type PileUp = Sample;

function sample({ page }: Game): Promise<Sample[]> {
  return page.evaluate(
    ([length, framesApart, metres]) =>
      Array.from({ length }, () => {
        meter.rush(framesApart - 1);
        meter.rasterises = true;
        meter.rush(1);
        meter.rasterises = false;
        const { cars } = canyonBumpers.state();
        const [own] = cars;
        const near = cars.filter(
          ({ x, z, phase }) => phase === 'driving' && Math.hypot(x - own.x, z - own.z) < metres,
        );
        return { crowd: own.phase === 'driving' ? near.length : 0, times: timesShaded() };
      }),
    [SAMPLES.match, FRAMES_APART, PILE_METRES],
  );
}

/** The two seconds of a match in which the player's car has the most others round it. */
export async function thickestPileUp(fixture: Fixture): Promise<PileUp> {
  const game = await openMatch(fixture, {
    scale: 0.5,
    prepare: (page) => page.addInitScript(bundle('shading.ts')),
  });
  const samples = await sample(game);
  await game.close();
  const stretches = samples.slice(SAMPLES.pileUp - 1).map((_, start): PileUp => {
    const stretch = samples.slice(start, start + SAMPLES.pileUp);
    const [crowd, times] = (['crowd', 'times'] as const).map((key) =>
      mean(stretch.map((one) => one[key])),
    );
    return { crowd, times };
  });
  return worstOf(stretches, ({ crowd }) => crowd);
}
