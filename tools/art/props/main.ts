import { toParts } from '../cars/parts';
import { writeModel } from '../kit/obj-writer';
import { pickups, puff } from './pickups';
import { podium, turntable } from './stands';

writeModel('assets/props/puff.obj', puff());
writeModel('assets/props/pickups.obj', pickups());
writeModel('assets/props/turntable.obj', toParts(turntable()));
writeModel('assets/props/podium.obj', toParts(podium()));
