import sharp, { type Sharp } from 'sharp';
import {
  HEAD_IDS,
  pictureOfPrize,
  portraitOf,
  type PrizeId,
} from '../../../src/control/session/looks';
import { PAINTS } from '../../../src/control/session/paints';
import { toParts } from '../cars/parts';
import { lathe, place, type Face, type Triple } from '../cars/surfaces';
import { writeModel } from '../kit/obj-writer';
import { Clay } from './clay';
import { HATS } from './hats';
import { HEADS, PERCHES } from './heads';
import { CAST_FINISHES } from './palette';
import { PRIZE_DRAWINGS } from './prize-drawings';
import { stickerOf } from './studio';

const PICTURE_SIDE = 144;
/** In degrees, so that a brim is seen from above and a duck from the side. */
const HAT_TURNS: Record<string, Triple> = { sombrero: [34, 0, 0], duck: [0, 32, 0] };
const coarse = new Clay(1);
const fine = new Clay(3);

type Maker = (clay: Clay) => Record<string, Face[]>;

/** A piece's objects are named `ID-PART`. */
function write(file: string, makers: Record<string, Maker>): void {
  const objects = Object.entries(makers).flatMap(([id, make]) =>
    Object.entries(make(coarse)).map(([part, faces]) => [`${id}-${part}`, faces]),
  );
  const parts = toParts(Object.fromEntries(objects), CAST_FINISHES);
  writeModel(`assets/cast/${file}.obj`, parts, { position: 2, normal: 'none' });
}

async function picture(name: string, image: Sharp): Promise<void> {
  const small = image.resize(PICTURE_SIDE).webp({ quality: 70, alphaQuality: 60 });
  await small.toFile(`assets/choices/${name}.webp`);
}

/** A speck that is never drawn. */
const perchAt = (at: Triple): Face[] =>
  place(
    lathe(
      [
        [0.02, 0],
        [0, 0],
      ],
      4,
      'dark',
    ),
    { at },
  );

const whole = (make: Maker): Face[] => Object.values(make(fine)).flat();

async function writePictures(): Promise<void> {
  for (const head of HEAD_IDS)
    await picture(portraitOf({ look: { head }, paint: 0 }), stickerOf(whole(HEADS[head])));
  const helmet = whole(HEADS.helmet);
  for (const [paint, colour] of PAINTS.entries())
    await picture(portraitOf({ paint }), stickerOf(helmet, colour));
  for (const [hat, make] of Object.entries(HATS))
    await picture(
      pictureOfPrize(hat as PrizeId),
      stickerOf(place(whole(make), { turn: HAT_TURNS[hat] ?? [18, 0, 0] })),
    );
  for (const [prize, drawing] of Object.entries(PRIZE_DRAWINGS))
    await picture(pictureOfPrize(prize as PrizeId), sharp(Buffer.from(drawing), { density: 288 }));
}

const perched = Object.entries(HEADS).map(([id, make]): [string, Maker] => [
  id,
  (clay) => ({ ...make(clay), perch: perchAt(PERCHES[id as keyof typeof HEADS]) }),
]);

write('heads', Object.fromEntries(perched));
write('hats', HATS);
if (!process.argv.includes('--models-only')) await writePictures();
