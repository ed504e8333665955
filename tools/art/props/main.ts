import { toParts } from '../cars/parts';
import { writeModel } from '../kit/obj-writer';
import { extras } from './extras';
import { football } from './football';
import { pickups, puff } from './pickups';
import { stands } from './stands';

writeModel('assets/props/puff.obj', puff());
writeModel('assets/props/pickups.obj', pickups());
writeModel('assets/props/football.obj', football(), { position: 2 });
writeModel('assets/props/extras.obj', extras(), { position: 2, normal: 1 });
writeModel(
  'assets/props/stands.obj',
  toParts(stands()).map((part) => ({ ...part, quads: true })),
);
