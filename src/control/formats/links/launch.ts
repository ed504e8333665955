import { ARENA_IDS, BODY_IDS, MAX_CARS, MAX_LENGTH, MAX_SEED } from '../../../model/setup';
import { LEVEL_IDS } from '../../bots/levels';
import { DARE_PARAMETER, decodeDare, type Dare } from './dare';
import { GAME_IDS, paired, type MatchChoice } from '../../session/choice';
import { LANGUAGES, Refusal, type Language, type Message } from '../../words/message';
import { cleanName } from '../cars/custom-car';
import { readCode } from '../rooms/code';
import type { RoomRole } from '../rooms/messages';
import { choicesOf, type Settings } from '../saves/settings';
import { readQuery, withoutTrailingMarks } from './query';

const MAX_QUOTED_LENGTH = 24;
const OPENING_SCREENS = ['garage', 'cup', 'replays', 'settings', 'free-play', 'friends'] as const;

/** What a link asks of the game. */
export interface Launch {
  plan: Partial<
    Pick<MatchChoice, 'mode' | 'arena' | 'body' | 'bots' | 'difficulty' | 'seed' | 'length'>
  >;
  /** For this visit only. */
  settings: Partial<Pick<Settings, 'camera' | 'steering' | 'name'>>;
  /** `code` is undefined for a new room. */
  room?: { code: string | undefined };
  role: RoomRole;
  screen?: (typeof OPENING_SCREENS)[number];
  language?: Language;
  dare?: Dare;
  /** Two play at one keyboard. */
  sharesKeyboard: boolean;
  play: boolean;
  manualClock: boolean;
  autopilot: boolean;
  stats: boolean;
  /** One for each value that was set aside. */
  complaints: Message[];
}

/** Reads a URL's query. A bad value is left out, with a complaint that says what is allowed. */
export function readLaunch(query: string): Launch {
  const parameters = readQuery(query);
  const complaints: Message[] = [];

  function read<T>(
    name: string,
    allowed: string,
    parse: (text: string) => T | undefined,
  ): T | undefined {
    const text = parameters.get(name);
    if (text === null) return undefined;
    const value = parse(withoutTrailingMarks(text).trim().toLowerCase());
    if (value === undefined) {
      const quoted = text.slice(0, MAX_QUOTED_LENGTH);
      complaints.push({ key: 'notice.badParameter', values: { name, value: quoted, allowed } });
    }
    return value;
  }
  const oneOf = <T extends string>(name: string, choices: readonly T[]): T | undefined =>
    read(name, choices.join(', '), (text) => choices.find((choice) => choice === text));
  const upTo = (name: string, most: number, least = 0): number | undefined =>
    read(name, `${least}–${most}`, (text) =>
      /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
        ? Number(text)
        : undefined,
    );
  const flag = (name: string): boolean => oneOf(name, ['0', '1']) === '1';

  /** Football and the pitch imply each other. Where the two disagree, the mode is kept. */
  function modeAndArena(): Pick<Launch['plan'], 'mode' | 'arena'> {
    const mode = oneOf('mode', GAME_IDS);
    const arena = oneOf('arena', ARENA_IDS);
    const asked = { mode: mode ?? 'brawl', arena: arena ?? 'canyon' };
    const pair = paired(asked, mode ? 'mode' : 'arena');
    if (pair.mode === asked.mode && pair.arena === asked.arena) return { mode, arena };
    if (mode && arena) complaints.push({ key: 'notice.unsuitable', values: { mode, arena } });
    return pair;
  }

  function room(): Launch['room'] {
    const text = parameters.get('room');
    if (text === null) return undefined;
    const asked = withoutTrailingMarks(text).trim();
    const code = readCode(asked);
    if (code || asked.toLowerCase() === 'new') return { code };
    complaints.push({ key: 'room.notACode', values: { code: text.slice(0, MAX_QUOTED_LENGTH) } });
    return undefined;
  }

  function dare(): Dare | undefined {
    const token = parameters.get(DARE_PARAMETER);
    try {
      return token === null ? undefined : decodeDare(token);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complaints.push(error.reason);
      return undefined;
    }
  }

  return {
    plan: {
      ...modeAndArena(),
      body: oneOf('car', BODY_IDS),
      bots: upTo('bots', MAX_CARS - 1),
      difficulty: oneOf('difficulty', LEVEL_IDS),
      seed: upTo('seed', MAX_SEED),
      length: upTo('length', MAX_LENGTH, 1),
    },
    settings: {
      camera: oneOf('camera', choicesOf('camera')),
      steering: oneOf('steering', choicesOf('steering')),
      name: cleanName(parameters.get('name') ?? '') || undefined,
    },
    screen: oneOf('screen', OPENING_SCREENS),
    language: read('lang', LANGUAGES.join(', '), languageOf),
    dare: dare(),
    room: room(),
    role: oneOf('as', ['player', 'watcher', 'screen', 'pad']) ?? 'player',
    sharesKeyboard: upTo('players', 2, 1) === 2,
    play: flag('play'),
    manualClock: oneOf('clock', ['real', 'manual']) === 'manual',
    autopilot: flag('autopilot'),
    stats: flag('stats'),
    complaints,
  };
}

/** The game's language for a tag such as `zh-CN`, if it has one. */
function languageOf(tag: string): Language | undefined {
  return LANGUAGES.find((language) => language === tag.toLowerCase().split(/[-_]/)[0]);
}

/** The first of the browser's languages that the game speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map(languageOf).find(Boolean) ?? 'en';
}
