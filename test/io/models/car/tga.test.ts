import { expect } from 'chai';
import { decodeTga } from '../../../../src/io/models/car/tga';
import { readImageHeader } from '../../../../src/io/models/files/image-header';

const KIND = { plain: 2, grey: 3, runs: 10 };

/** The pixels of an image one wide and two high, from the top down. */
function decode(kind: number, depth: number, body: number[], flags = 0) {
  const bytes = new Uint8Array([
    0,
    0,
    kind,
    ...new Array(9).fill(0),
    1,
    0,
    2,
    0,
    depth,
    flags,
    ...body,
  ]);
  return [...decodeTga(bytes, readImageHeader(bytes)!).data];
}

describe('a TGA texture', () => {
  it('is read from the bottom row up, unless it says otherwise', () => {
    const body = [3, 2, 1, 6, 5, 4];
    expect(decode(KIND.plain, 24, body)).to.deep.equal([4, 5, 6, 255, 1, 2, 3, 255]);
    expect(decode(KIND.plain, 24, body, 0x20)).to.deep.equal([1, 2, 3, 255, 4, 5, 6, 255]);
  });

  it('may be grey, or packed in runs', () => {
    expect(decode(KIND.grey, 8, [7, 9])).to.deep.equal([9, 9, 9, 255, 7, 7, 7, 255]);
    expect(decode(KIND.runs, 32, [0x81, 3, 2, 1, 50])).to.deep.equal([1, 2, 3, 50, 1, 2, 3, 50]);
  });

  it('is opaque when its alpha was left at zero', () => {
    expect(decode(KIND.runs, 32, [0x81, 3, 2, 1, 0])).to.deep.equal([1, 2, 3, 255, 1, 2, 3, 255]);
  });

  it('is not read past its end', () => {
    expect(() => decode(KIND.plain, 24, [3, 2, 1])).to.throw('cut off');
  });
});
