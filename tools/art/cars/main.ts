import { bakeOcclusion } from '../kit/occlusion';
import { writeModel } from '../kit/obj-writer';
import type { Part } from '../kit/part';
import { beetle } from './bodies/beetle';
import { bruiser } from './bodies/bruiser';
import { chassis } from './bodies/chassis';
import { classic } from './bodies/classic';
import { dart } from './bodies/dart';
import { cockpit } from './cockpit';
import { writeNumberSheet } from './numerals';
import { toParts } from './parts';
import { seatView } from './seat-view';
import { skirt } from './skirt';

const BODIES = { classic, dart, bruiser, beetle, chassis };

function write(name: string, parts: Part[], surroundings: Part[]): void {
  const options = { reachMetres: 0.45, darkest: 0.66, rays: 96, surroundings };
  // A sticker takes no part: it would put the paint beneath it in the dark.
  const stickers = parts.filter((part) => part.uvs);
  const solids = parts.filter((part) => !part.uvs);
  writeModel(`assets/cars/${name}.obj`, [...bakeOcclusion(solids, options), ...stickers]);
}

const skirtParts = toParts(skirt());
writeModel('assets/cars/skirt.obj', skirtParts);
write('cockpit', toParts(cockpit()), [...skirtParts, ...toParts(classic())]);
write('seat-view', toParts(seatView()), []);
for (const [name, body] of Object.entries(BODIES)) write(name, toParts(body()), skirtParts);
await writeNumberSheet('assets/cars/numbers.png');
