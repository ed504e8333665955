/** No vowels, so that it spells nothing, and no letter that passes for another or for a digit. */
export const CODE_LETTERS = 'CDFGHJKMNPRTWXY';
export const CODE_LENGTH = 5;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** A room's code as typed, in any case and with any spacing; undefined if it cannot be one. */
export function readCode(text: string): string | undefined {
  const code = text.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return CODE.test(code) ? code : undefined;
}
