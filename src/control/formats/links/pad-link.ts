import { BODY_IDS, type BodyId } from '../../../model/setup';
import { LANGUAGES, type Language } from '../../words/message';
import { cleanName } from '../cars/custom-car';
import { choicesOf, type Settings } from '../saves/settings';
import { readQuery, withoutTrailingMarks } from './query';

/** What a link asks of a pad. The game's own reader would bring the rules of every mode along. */
export interface PadLink {
  /** As it is written, which may be no code. */
  room: string;
  /** The big screen whose QR code this is. */
  at?: number;
  /** Whether the phone has said that it is a pad. */
  isChosen: boolean;
  asked: { name?: string; body?: BodyId; language?: Language; steering?: Settings['steering'] };
}

export function readPadLink(query: string): PadLink {
  const parameters = readQuery(query);
  const read = (name: string): string => withoutTrailingMarks(parameters.get(name) ?? '').trim();
  const oneOf = <T extends string>(name: string, choices: readonly T[]): T | undefined =>
    choices.find((choice) => choice === read(name).toLowerCase().split(/[-_]/)[0]);
  return {
    room: read('room'),
    at: /^\d{1,9}$/.test(read('at')) ? Number(read('at')) : undefined,
    isChosen: oneOf('as', ['pad']) !== undefined,
    asked: {
      name: cleanName(parameters.get('name') ?? '') || undefined,
      body: oneOf('car', BODY_IDS),
      language: oneOf('lang', LANGUAGES),
      steering: oneOf('steering', choicesOf('steering')),
    },
  };
}
