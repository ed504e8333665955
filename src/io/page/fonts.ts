import latinUrl from '@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2';
import chineseUrl from '@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-800-normal.woff2';
import firstChineseUrl from '@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-800-normal.woff2?first';
import type { Language } from '../../control/words/message';

const FAMILY = 'Canyon Display';
// Both faces are heavy already; claiming every weight stops the browser from faking a bold.
const EVERY_WEIGHT = '100 900';
const CHINESE_URLS = { first: firstChineseUrl, all: chineseUrl };

const requests = new Map<string, Promise<void>>();

async function register(url: string): Promise<void> {
  try {
    document.fonts.add(
      await new FontFace(FAMILY, `url("${url}")`, { weight: EVERY_WEIGHT }).load(),
    );
  } catch {
    // The system's font will do for now, and the next call tries again.
    requests.delete(url);
  }
}

/**
 * Makes the family "Canyon Display" ready for drawing `language` on a canvas: all its words, or
 * only those of the first screens. Never rejects.
 */
export async function loadFonts(language: Language, words: 'first' | 'all' = 'all'): Promise<void> {
  const urls = language === 'zh' ? [latinUrl, CHINESE_URLS[words]] : [latinUrl];
  for (const url of urls) if (!requests.has(url)) requests.set(url, register(url));
  await Promise.all(urls.map((url) => requests.get(url)));
}

/** Without one, the system draws any two characters alike. */
export function hasChineseFont(): boolean {
  const [one, other] = ['车', '赛'].map((character) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 12, height: 12 });
    canvas.getContext('2d')?.fillText(character, 0, 10);
    return canvas.toDataURL();
  });
  return one !== other;
}
