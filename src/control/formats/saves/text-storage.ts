/** Text by key, shared by the game's tabs. Reads and writes throw a Refusal when they fail. */
export interface TextStorage {
  read(key: string): string | null;
  write(key: string, text: string): void;
  /** Calls back after another tab has written. */
  watch(listener: () => void): void;
}
