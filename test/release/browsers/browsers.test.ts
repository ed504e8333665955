import { expect } from 'chai';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../browser/support';
import { pictureOf, type Picture } from '../../browser/support/picture';
import { Desktop } from './desktop';
import { LAUNCHERS } from './launchers';
import { hostWitnessedSite } from './witnessed-site';

const PICTURES = join(ROOT, '.cache/pictures');

/** At 16 levels a channel. A blank canvas has 1, and a match about 1,000. */
function countColours({ data }: Picture) {
  const pixels = new Uint32Array(Uint8Array.from(data).buffer);
  return new Set(pixels.map((pixel) => pixel & 0xf0f0f0f0)).size;
}

for (const [browser, launch] of Object.entries(LAUNCHERS)) {
  describe(`The game in ${browser}`, () => {
    let desktop: Desktop;
    let site: Awaited<ReturnType<typeof hostWitnessedSite>>;

    before(async () => {
      site = await hostWitnessedSite();
      await (desktop = new Desktop()).open();
    });
    after(async () => {
      site?.close();
      await desktop?.close();
    });

    it('runs a match by its own clock and draws it, with no error', async () => {
      const url = new URL('/?play=1&mode=brawl&bots=3&autopilot=1&seed=1', site.origin);
      const testimony = launch(desktop, url).then(() => site.testimony);
      const { problem, sightings } = await Promise.race([testimony, desktop.failure]);
      expect(problem).to.be.undefined;

      const [early, late] = sightings.map(({ state, png }) => ({
        state,
        picture: pictureOf(Buffer.from(png, 'base64')),
      }));
      mkdirSync(PICTURES, { recursive: true });
      writeFileSync(join(PICTURES, `${browser}.png`), sightings[1].png, 'base64');

      expect(late.state).to.include({ screen: 'playing', mode: 'brawl' });
      const travelled = late.state.cars.map(({ x, z }, id) =>
        Math.hypot(x - early.state.cars[id].x, z - early.state.cars[id].z),
      );
      expect(travelled).to.have.length(4);
      expect(Math.max(...travelled), 'metres driven').to.be.above(1);
      for (const { picture } of [early, late]) {
        expect(countColours(picture), 'colours').to.be.above(400);
      }
      expect(late.picture.differenceFrom(early.picture), 'change in the picture').to.be.above(0.5);
    });
  });
}
