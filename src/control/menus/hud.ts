/** A driver as lists show them. */
export interface Nameplate {
  car: number;
  name: string;
  paint: number;
  /** The name of a picture. */
  portrait?: string;
  local: boolean;
  /** In a room, where it could be taken for a person. */
  bot?: boolean;
}

export interface Standing extends Nameplate {
  place: number;
  score: number;
  out: boolean;
}

export interface FeedLine {
  /** Missing for an own fall. */
  by?: Nameplate;
  victim: Nameplate;
}

export interface Banner {
  text: string;
  tone: 'count' | 'good' | 'bad' | 'plain';
}

/** Rows of dark and light, without the quiet border. */
export type QrRows = readonly (readonly boolean[])[];

/** The ways into a room. The QR code holds `url`. */
export interface Invitation {
  code: string;
  url: string;
  qr: QrRows;
}

/** What a driver is told during a match. */
export interface Hud {
  /** Best first. */
  standings: Standing[];
  /** The time left, or what it takes to win. */
  status: string;
  /** A lobby's way in. Its standings are the room's tally, and never a duel's two scores. */
  invitation?: Invitation;
  feed: FeedLine[];
  banner?: Banner;
  hint?: string;
  /** Takes the hint's place on an upright screen, where one thumb does everything. */
  oneHandedHint?: string;
  /** The name of a picture that goes with the hint. */
  hintPicture?: string;
  /** The name of the control that the hint is about. */
  hintAt?: string;
  /** People play round this screen together. */
  isShared?: boolean;
  /** Whether the player has a car to drive. */
  pedals: boolean;
}
