/** In whole pixels; `right` and `bottom` are the first that it leaves out. */
export interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const overlap = (a: Patch, b: Patch): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The parts of a canvas that wait to be painted again, oldest first. None overlaps another. */
export class StalePatches {
  private readonly patches: Patch[] = [];

  add(patch: Patch): void {
    const { patches } = this;
    let place = patches.length;
    for (let at; (at = patches.findIndex((other) => overlap(other, patch))) >= 0;) {
      const [other] = patches.splice(at, 1);
      place = Math.min(place, at);
      patch = {
        left: Math.min(patch.left, other.left),
        top: Math.min(patch.top, other.top),
        right: Math.max(patch.right, other.right),
        bottom: Math.max(patch.bottom, other.bottom),
      };
    }
    patches.splice(place, 0, patch);
  }

  take(): Patch | undefined {
    return this.patches.shift();
  }
}
