import { expect } from 'chai';
import sharp from 'sharp';
import { decodeTga } from '../../../../src/io/models/car/tga';
import { readImageHeader } from '../../../../src/io/models/files/image-header';

const blank = (alpha = 1) =>
  sharp({
    create: { width: 300, height: 7, channels: 4, background: { r: 9, g: 9, b: 9, alpha } },
  });

describe('texture files', () => {
  const IMAGES = {
    png: () => blank().png(),
    gif: () => blank().gif(),
    'jpg with a colour profile': () => blank().withMetadata().jpeg(),
    'jpg, progressive': () => blank().jpeg({ progressive: true }),
    webp: () => blank().webp(),
    'webp, lossless': () => blank().webp({ lossless: true }),
    'webp with alpha': () => blank(0.5).webp(),
  };
  for (const [kind, image] of Object.entries(IMAGES)) {
    it(`reads the size of a ${kind} without decoding it`, async () => {
      const bytes = new Uint8Array(await image().toBuffer());
      expect(readImageHeader(bytes)).to.deep.equal({
        format: kind.split(/\W/)[0],
        width: 300,
        height: 7,
      });
      expect(readImageHeader(bytes.slice(0, 9))).to.be.undefined;
    });
  }

  it('reads the size of a BMP, whichever way up it is stored', () => {
    for (const height of [7, -7]) {
      const bytes = Buffer.alloc(54);
      bytes.write('BM');
      [40, 300, height].forEach((field, at) => bytes.writeInt32LE(field, 14 + 4 * at));
      expect(readImageHeader(bytes)).to.deep.equal({ format: 'bmp', width: 300, height: 7 });
    }
  });

  it('gives no size for an image that the game cannot decode', async () => {
    const colourMappedTga = [0, 1, 1, 0, 0, 0, 1, 24, 0, 0, 0, 0, 2, 0, 2, 0, 8, 0];
    const images = [
      await blank().tiff().toBuffer(),
      Buffer.from('<svg width="300" height="7"></svg>'),
      colourMappedTga,
    ];
    for (const image of images) expect(readImageHeader(new Uint8Array(image))).to.be.undefined;
  });

  it('decodes a TGA with runs, from its bottom row up', () => {
    const header = [0, 0, 10, ...new Array(9).fill(0), 2, 0, 2, 0, 24, 0];
    const bytes = new Uint8Array([...header, 0x81, 1, 2, 3, 0x01, 4, 5, 6, 7, 8, 9]);
    const { data } = decodeTga(bytes, readImageHeader(bytes)!);
    expect([...data]).to.deep.equal([6, 5, 4, 255, 9, 8, 7, 255, 3, 2, 1, 255, 3, 2, 1, 255]);
    expect(() => decodeTga(bytes.slice(0, -1), readImageHeader(bytes)!)).to.throw('cut off');
  });
});
