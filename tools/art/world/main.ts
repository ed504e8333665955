import { parseArgs } from 'node:util';
import { SKY_IDS } from '../../../src/model/layout/theme';
import { writeModel } from '../kit/obj-writer';
import { lifeParts } from './life';
import { rockParts } from './rock-model';
import { writeScenery } from './scenery';
import { skyboxParts } from './skybox';

const { values } = parseArgs({ options: { 'sky-size': { type: 'string', default: '1152' } } });

writeModel('assets/world/life.obj', lifeParts(), { position: 2, normal: 1 });
writeModel('assets/world/canyon.obj', rockParts(), { position: 1, normal: 1 });
writeModel('assets/world/skybox.obj', skyboxParts(), { position: 0, normal: 1 });
await writeScenery('assets', SKY_IDS, Number(values['sky-size']));
