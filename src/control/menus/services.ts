import type { Saves } from '../formats/saves/saves';
import type { Garage } from './garage';
import type { Matchmaker } from './match/matchmaker';
import type { Notices } from './notices';
import type { Couch } from './party/couch';
import type { CouchMatch } from './party/couch-match';
import type { Friends } from './party/friends';
import type { Ports } from './ports';
import type { Profile } from './profile';
import type { ReplayLibrary } from './replay-library';
import type { ScreenStack } from './screen-stack';
import type { Venue } from './venue';
import type { VrVisit } from './vr-visit';

/** All that any screen can be given. */
export interface Services extends Ports {
  screens: ScreenStack;
  notices: Notices;
  attempt: Notices['attempt'];
  saves: Saves;
  profile: Profile;
  say: Profile['say'];
  tell: Profile['tell'];
  garage: Garage;
  replays: ReplayLibrary;
  matches: Matchmaker;
  venue: Venue;
  friends: Friends;
  couch: Couch;
  couchMatch: CouchMatch;
  vr: VrVisit;
  /** The link goes straight into a match. */
  skipsLessons: boolean;
}

/** A screen names the few things that it needs, besides words and the way to other screens. */
export type Needs<Name extends keyof Services = never> = Pick<Services, Name | 'say' | 'screens'>;
