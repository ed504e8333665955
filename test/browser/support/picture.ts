import { PNG } from 'pngjs';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** RGBA pixels from the top left, in device pixels. */
export class Picture {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly data: Uint8Array,
  ) {}

  /** Red, green and blue, from 0 to 255. */
  at(x: number, y: number) {
    const start = 4 * (Math.floor(y) * this.width + Math.floor(x));
    return [...this.data.subarray(start, start + 3)];
  }

  crop(box: Box) {
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(Math.floor);
    const data = new Uint8Array(4 * width * height);
    for (let row = 0; row < height; row++) {
      const start = 4 * ((y + row) * this.width + x);
      data.set(this.data.subarray(start, start + 4 * width), 4 * row * width);
    }
    return new Picture(width, height, data);
  }

  /** The left and right halves of a stereo picture. */
  eyes() {
    const width = Math.floor(this.width / 2);
    return [0, this.width - width].map((x) => this.crop({ x, y: 0, width, height: this.height }));
  }

  /** The mean difference of a colour channel from a picture of the same size, from 0 to 255. */
  differenceFrom(other: Picture) {
    const total = this.data.reduce((sum, value, i) => sum + Math.abs(value - other.data[i]), 0);
    return total / (3 * this.width * this.height);
  }
}

export function pictureOf(png: Buffer) {
  const { width, height, data } = PNG.sync.read(png);
  return new Picture(width, height, data);
}
