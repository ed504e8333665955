export const MAX_VIDEO_SECONDS = 30;

/** A video being recorded from whatever the game draws and plays. Past MAX_VIDEO_SECONDS on view, it fails. */
export interface Filming {
  /** Call straight after drawing each frame, while the canvas still holds it. */
  addFrame(): void;
  /** Rejects with a Refusal if the browser failed to make a video. */
  finish(): Promise<File>;
  cancel(): void;
}

/** `name` is the file's, without an ending. Throws a Refusal where video cannot be recorded. */
export type StartFilming = (name: string) => Filming;
