import { STRINGS, type StringKey } from './table';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Values = Record<string, string | number>;

/** Something to tell the player, not yet in any language. */
export interface Message {
  key: StringKey;
  values?: Values;
}

export function translate(language: Language, { key, values }: Message): string {
  const template: string = STRINGS[key][LANGUAGES.indexOf(language)];
  // One pass, so that braces inside a value stay as they are.
  return template.replace(/\{(\w+)\}/g, (mark, name: string) => String(values?.[name] ?? mark));
}

/** Input that the game turns down, with a reason that the player can act on. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(translate('en', reason));
  }
}

/** Whether trying again on a better connection could mend it. The name is webpack's. */
export function isDownloadFailure(error: unknown): boolean {
  if (error instanceof Refusal) return error.reason.key === 'assetFailed';
  return error instanceof Error && error.name === 'ChunkLoadError';
}

/** Why something failed, in words for the player. An error's own text is for the console. */
export function reasonOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  return { key: isDownloadFailure(error) ? 'pageDownloadFailed' : 'notice.failed' };
}
