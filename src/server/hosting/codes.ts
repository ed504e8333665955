import { randomInt } from 'node:crypto';
import type { Presence } from '@colyseus/core';
import { CODE_LENGTH, CODE_LETTERS } from '../../control/formats/rooms/code';

const MOST_DRAWS = 20;

export type Claims = Pick<Presence, 'hincrbyex' | 'exists'>;

const keyOf = (code: string): string => `code:${code}`;

function drawCode(): string {
  const letter = (): string => CODE_LETTERS[randomInt(CODE_LETTERS.length)];
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}

/** The codes in use, across all processes. A claim runs out unless it is renewed. */
export class Codes {
  constructor(
    private readonly claims: Claims,
    private readonly seconds: number,
    private readonly draw: () => string = drawCode,
  ) {}

  /** Undefined if nearly all are taken. */
  async claim(): Promise<string | undefined> {
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const code = this.draw();
      if ((await this.renew(code)) === 1) return code;
    }
    return undefined;
  }

  /** Counts and sets the expiry in one step, so only one process can be the first. */
  async renew(code: string): Promise<number> {
    return this.claims.hincrbyex(keyOf(code), 'claims', 1, this.seconds);
  }

  isClaimed(code: string): Promise<boolean> {
    return this.claims.exists(keyOf(code));
  }
}
