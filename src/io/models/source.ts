export type Bytes = Uint8Array<ArrayBuffer>;

export interface DecodedText {
  text: string;
  /** What a name in the text may say, likeliest first: several things, if its encoding is unknown. */
  spellings(name: string): string[];
}

export interface TextFile extends DecodedText {
  path: string;
}

/** The files that a model may use. Nothing in a model can reach past them. */
export interface ModelSource {
  /** With forward slashes. */
  paths: readonly string[];
  read(path: string): Promise<Bytes>;
  decode(bytes: Bytes, path: string): DecodedText;
}

/** Takes the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

export function unicodeText(text: string): DecodedText {
  return { text, spellings: (name) => [name] };
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
