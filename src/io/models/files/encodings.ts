import { unicodeText, type Bytes, type DecodedText } from '../source';

const GBK = 'gb18030';
const WESTERN = 'windows-1252';
const OTHER_CODE_PAGES = ['shift_jis', 'windows-1251', 'big5', 'euc-kr', 'windows-1250'];
const FIRST_HIGH_BYTE = 0x80;
/** The upper half of the DOS code page, in which Western Windows writes the names in a zip. */
const DOS_CHARACTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';
/** Enough of a file to tell UTF-16 without a byte-order mark. */
const SAMPLE_BYTES = 512;

const westernDecoder = new TextDecoder(WESTERN);
const BYTE_AS_CHARACTER = westernDecoder.decode(new Uint8Array(256).map((_, byte) => byte));

/**
 * OBJ and MTL files do not state their encoding. One that is not Unicode is read a byte at a time,
 * and each name in it is decoded when it is looked up: the spelling that finds something is right.
 */
export function decodeText(bytes: Bytes): DecodedText {
  const wide = utf16Kind(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : tryDecoding('utf-8', bytes);
  // Text pasted from a web page has no-break spaces.
  if (text !== undefined) return unicodeText(text.replaceAll('\u00a0', ' '));
  const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return { text: westernDecoder.decode(bytes.subarray(hasUtf8Mark ? 3 : 0)), spellings };
}

export function decodeZipName(bytes: Uint8Array): string {
  const chinese = looksChinese(bytes) ? tryDecoding(GBK, bytes) : undefined;
  return tryDecoding('utf-8', bytes) ?? chinese ?? decodeDos(bytes);
}

function spellings(name: string): string[] {
  const bytes = Uint8Array.from(name, (character) => BYTE_AS_CHARACTER.indexOf(character));
  if (bytes.every((byte) => byte < FIRST_HIGH_BYTE)) return [name];
  const likely = looksChinese(bytes) ? [GBK, WESTERN] : [WESTERN, GBK];
  const decoded = ['utf-8', ...likely, ...OTHER_CODE_PAGES].map((page) => tryDecoding(page, bytes));
  return [...decoded.filter((spelling) => spelling !== undefined), decodeDos(bytes)];
}

function tryDecoding(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeDos(bytes: Uint8Array): string {
  const character = (byte: number): string =>
    DOS_CHARACTERS[byte - FIRST_HIGH_BYTE] ?? String.fromCharCode(byte);
  return Array.from(bytes, character).join('');
}

/**
 * Most accented Western words are valid GBK too. But everyday Chinese characters are pairs from
 * B0A1 to D7FE, where Western letters stand alone, or pair up above that range.
 */
function looksChinese(bytes: Uint8Array): boolean {
  let balance = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < FIRST_HIGH_BYTE) continue;
    const isEveryday = bytes[at] >= 0xb0 && bytes[at] <= 0xd7 && bytes[at + 1] >= 0xa1;
    balance += isEveryday ? 2 : -1;
    at++;
  }
  return balance > 0;
}

/** By the byte-order mark, or else by where the zero halves of ASCII characters fall. */
function utf16Kind(bytes: Bytes): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const [even, odd] = [0, 1].map(
    (side) => sample.filter((byte, at) => byte === 0 && at % 2 === side).length / sample.length,
  );
  if (Math.abs(even - odd) > 1 / 4) return odd > even ? 'utf-16le' : 'utf-16be';
  return undefined;
}
