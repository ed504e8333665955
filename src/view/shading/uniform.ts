import type { Effect } from '@babylonjs/core/Materials/effect.js';

type Floats = ArrayLike<number>;

/** Materials share programs, and a lost context makes new ones. */
const known = new WeakMap<WebGLUniformLocation, Uniform>();

/** One uniform of one compiled program, and what it holds now. */
export class Uniform {
  /** A new program's uniforms are zeros too. */
  readonly held: Float32Array;

  /** Nothing, if the program makes no use of that name. */
  static of(effect: Effect, name: string, length: number): Uniform | undefined {
    const location = effect.getUniform(name);
    if (!location) return undefined;
    if (!known.has(location)) known.set(location, new Uniform(location, length));
    return known.get(location);
  }

  private constructor(
    readonly location: WebGLUniformLocation,
    length: number,
  ) {
    this.held = new Float32Array(length);
  }

  /** Returns whether they are new, and so must be sent. */
  takes(values: Floats): boolean {
    const { held } = this;
    let at = 0;
    while (at < held.length && held[at] === Math.fround(values[at])) at++;
    if (at === held.length) return false;
    for (; at < held.length; at++) held[at] = values[at];
    return true;
  }
}
