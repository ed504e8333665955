import type { ArenaId } from '../../model/setup';
import type { JoinRoom } from '../formats/rooms/link';
import type { Cue } from '../input/menus-port';
import type { Viewpoint } from '../input/pointing';
import type { Sharing } from './sharing';
import type { CarImporter, CarShelf } from '../formats/cars/ports';
import type { StartFilming } from '../formats/replay/video';
import type { ReplayShelf, ShelfName } from '../formats/replay/replay-shelf';
import type { TextStorage } from '../formats/saves/text-storage';

/** The stereo picture, whether WebXR or the motion sensors drive it. */
export interface Viewer {
  /** Call it within a tap. `onEnd` hears of the end, by whatever route it comes. */
  enter(onEnd: () => void): Promise<void>;
  exit(): void;
  /** Makes the way that the head now faces forward. */
  recentre(): void;
  /** Radians between the way that the phone is held and the way that it stands in a viewer. */
  lean(): number;
  /** The page stays on the screen, so a finger can still work it. */
  readonly usesSensors: boolean;
  /** The browser has no fullscreen, and its toolbar would shift the picture off the lenses. */
  readonly hasToolbar: boolean;
}

export interface Question {
  label: string;
  value: string;
  maxLength: number;
  accept: string;
  cancel: string;
}

/** All that the game needs from outside. What fails, fails with a Refusal. */
export interface Ports {
  storage: TextStorage;
  sharing: Sharing;
  viewer: Viewer;
  carImporter: CarImporter;
  carShelf(): Promise<CarShelf>;
  replayShelf(name: ShelfName): Promise<ReplayShelf>;
  startFilming: StartFilming;
  showArena(arena: ArenaId): Promise<void>;
  /** Loads an arena out of sight, in place of any other, so that showing it takes no time. */
  prepareArena(arena: ArenaId): Promise<void>;
  /** Fetches the turntable and the podium, which are not needed to start playing. */
  prepareExhibits(): Promise<void>;
  /** Takes back the player's swipes of the camera. Returns whether that moves it visibly. */
  recentreCamera(): boolean;
  /** Where the flat camera looks. */
  viewpoint(): Readonly<Viewpoint>;
  /** Call it within a tap, since some browsers ask the player first. */
  startSensors(): Promise<void>;
  /** Undefined if the player cancels. */
  ask(question: Question): Promise<string | undefined>;
  cue(sound: Cue): void;
  /** Passes a fault of the game's own to whoever debugs it. */
  report(error: unknown): void;
  /** Changes the page's address, so that a reload comes back to the same place. */
  setParameter(name: string, value: string | undefined): void;
  /** Fetches the way to the room server. */
  rooms(): Promise<JoinRoom>;
  /** If a newer release is to be had, gets it, and gives the way to start over in it. */
  fetchNewRelease(): Promise<(() => void) | undefined>;
  /** Milliseconds that never go back. */
  clock(): number;
  now(): Date;
  pageUrl: string;
  /** The browser's language tags, best first. */
  languages: readonly string[];
  hasTouchScreen: boolean;
}
