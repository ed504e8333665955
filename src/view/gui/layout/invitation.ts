import type { Box } from '../../../control/input/targets';
import type { QrCode } from '../../../control/menus/screen';
import { COLOURS, GAP, TEXT_SIZES } from '../theme';
import { bottomOf, boxAt, centredAt, centredIn } from './boxes';
import type { Layout } from './layout';
import { LINE_HEIGHT, wrapAddress } from './wrap';

const CODE = { size: 40, height: 44 };
const LEAST_WORDS_WIDTH = 140;
/** The code, and two lines of address. */
const WORDS_HEIGHT = CODE.height + 2 * TEXT_SIZES.tiny * LINE_HEIGHT;

/** The QR code as large as may be, with the room's code and address under it or beside it. */
export function placeInvitation(layout: Layout, box: Box, { qr, code, url }: QrCode): void {
  const above = Math.min(box.width, box.height - WORDS_HEIGHT - GAP);
  const beside = Math.min(box.height, box.width - LEAST_WORDS_WIDTH - GAP);
  const picture =
    above > beside ? centredAt(box, box.y, above, above) : boxAt(box.x, box.y, beside);
  const words =
    above > beside
      ? boxAt(box.x, bottomOf(picture) + GAP, box.width, box.height - above - GAP)
      : boxAt(box.x + beside + GAP, box.y, box.width - beside - GAP, box.height);
  layout.qr(picture, qr);

  const size = TEXT_SIZES.tiny;
  const lines = wrapAddress(url, size, words.width);
  const height = lines.length * size * LINE_HEIGHT;
  // An address too long to show is too long to type.
  const showsAddress = CODE.height + height <= words.height + 1;
  const { x, y, width } = centredIn(words, words.width, CODE.height + (showsAddress ? height : 0));
  layout.text(boxAt(x, y, width, CODE.height), code, { size: CODE.size, colour: COLOURS.sun });
  if (!showsAddress) return;
  const address = boxAt(x, y + CODE.height, width, height);
  layout.text(address, lines.join('\n'), { size, colour: COLOURS.lilac });
}
