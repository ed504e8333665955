import type { Entrant } from '../session/seats';
import type { Show } from '../session/show';
import type { Hud, Invitation, Nameplate } from './hud';
import type { Choosable, Steerable } from '../input/menus-port';

/** Scripts see these, so they stay as released. No behaviour hangs on them. */
export type ScreenName =
  | 'title'
  | 'free-play'
  | 'cup'
  | 'cup-challenge'
  | 'cup-won'
  | 'daily'
  | 'challenge'
  | 'countdown'
  | 'playing'
  | 'paused'
  | 'travelling'
  | 'friends'
  | 'couch'
  | 'couch-match'
  | 'invited'
  | 'joining'
  | 'lobby'
  | 'invite'
  | 'room-match'
  | 'room-people'
  | 'room-ended'
  | 'emotes'
  | 'results'
  | 'results-table'
  | 'garage'
  | 'outfit'
  | 'import'
  | 'importing'
  | 'custom-car'
  | 'confirm'
  | 'download-failed'
  | 'replays'
  | 'replay'
  | 'keep-replay'
  | 'recording'
  | 'video-ready'
  | 'settings'
  | `settings-${'controls' | 'sound' | 'picture' | 'vr'}`
  | 'vr-ready'
  | 'vr-lesson'
  | 'vr-recentre';

export type IconName =
  | 'left'
  | 'right'
  | 'up'
  | 'down'
  | 'boost'
  | 'play'
  | 'pause'
  | 'restart'
  | 'vr'
  | 'camera'
  | 'sound'
  | 'muted'
  | 'settings'
  | 'back'
  | 'home'
  | 'cup'
  | 'calendar'
  | 'sliders'
  | 'car'
  | 'film'
  | 'video'
  | 'share'
  | 'save'
  | 'open'
  | 'bin'
  | 'pencil'
  | 'star'
  | 'check'
  | 'lock'
  | 'next'
  | 'previous'
  | 'recentre'
  | 'exit'
  | 'clash'
  | 'hexagon'
  | 'warning'
  | 'wheel'
  | 'tip'
  | 'speed'
  | 'stick'
  | 'pedals'
  | 'friends'
  | 'emote'
  | 'table'
  | 'bot';

export interface Button extends Choosable {
  kind: 'button';
  /** Unique on its screen; scripts find the button by it. */
  name: string;
  label?: string;
  icon?: IconName;
  /** A second, smaller line. */
  detail?: string;
}

/** One value out of a short list, stepped through with two arrows. */
export interface Choice {
  kind: 'choice';
  name: string;
  label: string;
  value: string;
  step(direction: -1 | 1): void;
}

export interface Toggle {
  kind: 'toggle';
  name: string;
  label: string;
  on: boolean;
  act(): void;
}

export interface Swatch {
  kind: 'swatch';
  name: string;
  paint: number;
  selected: boolean;
  act(): void;
}

/** One choice in a row of them. Neighbours that picture the same kind of thing share a row. */
export interface PictureChoice {
  kind: 'picture';
  name: string;
  label: string;
  /** `arena-ID`, `mode-ID`, or a name from session/looks.ts. */
  picture: string;
  selected: boolean;
  act(): void;
}

export interface Slider {
  kind: 'slider';
  name: string;
  /** From 0 to 1, as are the marks. */
  share: number;
  marks: number[];
  label: string;
  slide(share: number): void;
}

export interface Paragraph {
  kind: 'paragraph';
  text: string;
  icon?: IconName;
  /** For a goal that was missed. */
  faint?: boolean;
}

/** What a finished match came to, in words. */
export interface Verdict {
  headline: string;
  lines: Paragraph[];
  /** Whether the people at this screen have something to celebrate. */
  isWon: boolean;
}

export interface QrCode extends Invitation {
  kind: 'qr';
}

export interface Meter {
  kind: 'meter';
  label: string;
  share: number;
}

/** One line of a table of drivers; the heading has no driver. */
export interface TableRow {
  kind: 'row';
  driver?: Nameplate;
  place?: number;
  cells: string[];
}

/** Someone on the couch, and what they have picked with their own device. */
export interface PlayerCard {
  kind: 'player';
  label: string;
  paint: number;
  car: string;
  device: string;
  isReady: boolean;
}

/** A driver at the end of a match. */
export interface Placing {
  driver: Nameplate;
  /** From 1; a team shares one. */
  place: number;
  score: string;
  award?: string;
}

export interface Podium {
  kind: 'podium';
  /** Up to three, the best first. */
  steps: Placing[];
}

/** A rival or a prize, with a line about it. */
export interface PictureCard {
  kind: 'card';
  picture?: string;
  icon?: IconName;
  /** Behind the picture. */
  paint?: number;
  title: string;
  text: string;
  /** How much of the way to it is done, from 0 to 1. */
  share?: number;
  /** Makes it a button. */
  press?: { name: string; tone: 'plain' | 'primary' | 'boost'; act(): void };
  disabled?: boolean;
  isLocked?: boolean;
  isLarge?: boolean;
}

/** The way to one of a few pages, with a picture of what is chosen there. */
export interface Tab extends Omit<PictureChoice, 'kind'> {
  kind: 'tab';
  /** Nothing is chosen, and the picture is only an example. */
  isEmpty: boolean;
}

/** Portraits side by side, one of them to the fore. */
export interface Crowd {
  kind: 'crowd';
  pictures: string[];
  speaker: number;
}

/** A place on a `map`. One with no picture is the trophy. */
export interface Stop extends Choosable {
  kind: 'stop';
  name: string;
  label: string;
  picture?: string;
  paint?: number;
  stars?: number;
}

export type Widget =
  | Podium
  | ({ kind: 'placing' } & Placing)
  | PictureCard
  | Tab
  | Crowd
  | Stop
  | Button
  | Choice
  | Toggle
  | Swatch
  | PictureChoice
  | Slider
  | Paragraph
  | Meter
  | PlayerCard
  | TableRow
  | QrCode;

/** What stands in the middle of the arena in place of a match. */
export interface Exhibit {
  kind: 'turntable' | 'podium';
  entrants: readonly Entrant[];
  /** The numbers that the cars wore. */
  numbers?: readonly number[];
  confetti?: boolean;
}

/**
 * A screen, described once. The view lays it out flat or on a panel in VR.
 *
 * Its shape is a hint at where it goes: `title` is spread round the edges, `dialog` and `sheet`
 * are a narrow and a wide panel in the middle, `side` and `bar` leave the arena in view, a `map`
 * is a road with stops on it, and `driving` has the pedals.
 */
export interface Screen extends Steerable {
  name: ScreenName;
  shape: 'title' | 'dialog' | 'sheet' | 'side' | 'map' | 'bar' | 'driving';
  title?: string;
  body: Widget[];
  /** Beside a `side` screen's panel, under the exhibit. In VR it follows the body. */
  aside?: Widget[];
  /** The first is the default. */
  actions: Button[];
  /** The name of a control that a ring beats round. */
  beckons?: string;
  /** Small buttons at the top of a flat screen. */
  corners?: { left: Button[]; right: Button[] };
  back?(): void;
  hud?: Hud;
  /** Plays behind the screen, in place of the match. */
  show?: Show;
  exhibit?: Exhibit;
  /** An exhibit follows soon, so it should be fetched now. */
  leadsToExhibit?: boolean;
  /** It only holds the match: the game is silent, and the pause key closes it. */
  isPause?: boolean;
  /** It has work under way, which a dropped file must not cut short. */
  isBusy?: boolean;
  /** A device that is no one's joins the couch here. With `picking`, it then picks a car and paint. */
  gathers?: 'joining' | 'picking';
  /** It closes when VR ends. */
  isViewerOnly?: boolean;
  /** In VR it shows flat all the same, for a phone that is not yet in the viewer. */
  isInHand?: boolean;
  /** What the restart key does. */
  restart?(): void;
  /** Called every frame while the screen is on top. */
  run?(seconds: number): void;
  /** Called straight after each frame is drawn. A screen that has it gets the full resolution. */
  onDrawn?(): void;
}

/** What does not fit goes on further pages, since a gaze cannot scroll. */
export interface Pager {
  readonly page: number;
  turnTo(page: number): void;
}

/** Gives a screen as it is now. It is called again when a signal that it read has changed. */
export type Describe = () => Screen;

export function button(name: string, look: Omit<Button, 'kind' | 'name'>): Button {
  return { kind: 'button', name, ...look };
}

export function paragraph(text: string, icon?: IconName): Paragraph {
  return { kind: 'paragraph', text, icon };
}

/** The item after or before `current`, going round. */
export function stepThrough<T>(items: readonly T[], current: T, direction: number): T {
  return items[(items.indexOf(current) + direction + items.length) % items.length];
}
