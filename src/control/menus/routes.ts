import type { ArenaId } from '../../model/setup';
import type { Dare } from '../formats/links/dare';
import type { Knockout, Replay } from '../formats/replay/replay';
import type { ReplayShow } from '../formats/replay/replay-show';
import type { Look } from '../session/looks';
import type { Message } from '../words/message';
import type { StringKey } from '../words/table';
import type { Challenge } from './cup/challenges';
import type { Coverage } from './match/coverage';
import type { Party } from './party/party';
import type { Exhibit } from './screen';

export type SettingsSection = 'controls' | 'sound' | 'picture' | 'vr';

type Bare =
  | 'title'
  | 'free-play'
  | 'cup'
  | 'cup-won'
  | 'daily'
  | 'garage'
  | 'friends'
  | 'couch'
  | 'couch-match'
  | 'replays'
  | 'settings'
  | 'paused'
  | 'vr-placing'
  | 'vr-ready'
  | 'vr-lesson'
  | 'vr-recentre';

type InRoom = 'lobby' | 'room-menu' | 'room-match' | 'room-people' | 'invite' | 'emotes';

/** A screen to go to, with what it is about. Screens know each other only by these. */
export type Route =
  | { [Name in Bare]: { to: Name } }[Bare]
  | { to: 'cup-challenge'; challenge: Challenge }
  | { to: 'download-failed'; jobs: readonly (() => unknown)[] }
  | { to: 'dare'; dare: Dare }
  | { to: 'invited'; code: string }
  | { to: 'joining'; code: string | undefined; cancel: () => void }
  | { to: 'room-ended'; reason: Message }
  | { [Name in InRoom]: { to: Name; party: Party } }[InRoom]
  | { to: 'travelling'; arena: ArenaId; turnBack(): void }
  | { to: 'driving'; coverage: Coverage }
  | { to: 'results'; coverage: Coverage; replay: Replay }
  | { to: 'results-table'; coverage: Coverage; exhibit: Exhibit }
  | { to: 'settings-section'; section: SettingsSection }
  | { to: 'outfit'; slot: keyof Look }
  | { to: 'import'; refusal?: Message }
  | { to: 'importing'; files: readonly File[] }
  | { to: 'custom-car'; warnings?: readonly Message[] }
  | { to: 'confirm-deletion'; question: Message; verb?: StringKey; remove: () => Promise<void> }
  /** `keptAs` is its id on the device's shelf. */
  | { to: 'replay'; replay: Replay; keptAs?: string }
  | { to: 'keep-replay'; show: ReplayShow }
  /** With a `knockout`, it films that one and shares it at once. */
  | { to: 'recording'; show: ReplayShow; knockout?: Knockout }
  | { to: 'video-ready'; show: ReplayShow; video: File };

export type RouteTo<Name extends Route['to']> = Extract<Route, { to: Name }>;
