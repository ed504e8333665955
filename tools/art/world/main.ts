import { parseArgs } from 'node:util';
import { ARENA_IDS } from '../../../src/model/setup';
import { writeModel } from '../kit/obj-writer';
import { deckParts, deckPictureFile } from './deck';
import { deckPicture } from './deck-pictures';
import { writeSvg } from './images';
import { lifeParts } from './life';
import { obstacleParts } from './obstacles';
import { platformParts } from './platform';

/** Lower where an arena's other files leave less of the download's budget. */
const DECK_QUALITY: Record<string, number> = {
  canyon: 60,
  ice: 45,
  pinball: 75,
  hole: 70,
  sweeper: 50,
};

const { values } = parseArgs({
  options: { only: { type: 'string' }, 'sky-size': { type: 'string', default: '1152' } },
});

async function writeArenas(): Promise<void> {
  for (const arena of ARENA_IDS) {
    const parts = [...deckParts(arena), ...platformParts(arena), ...obstacleParts(arena)];
    writeModel(`assets/arenas/${arena}.obj`, parts);
    await writeSvg(
      `assets/arenas/${deckPictureFile(arena)}`,
      deckPicture(arena),
      DECK_QUALITY[arena],
    );
  }
  writeModel('assets/world/life.obj', lifeParts(), { position: 2, normal: 1 });
}

async function writeCanyon(): Promise<void> {
  // These survey the whole terrain as they load, which takes seconds.
  const { rockParts } = await import('./rock-model');
  const { writeScenery } = await import('./scenery');
  const { skyboxParts } = await import('./skybox');
  writeModel('assets/world/canyon.obj', rockParts(), { position: 1, normal: 1 });
  writeModel('assets/world/skybox.obj', skyboxParts(), { position: 0, normal: 1 });
  await writeScenery('assets', ARENA_IDS, Number(values['sky-size']));
}

if (values.only !== 'canyon') await writeArenas();
if (values.only !== 'arenas') await writeCanyon();
