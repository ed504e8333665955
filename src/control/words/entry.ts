/** One string in English, then in Simplified Chinese. `{name}` marks where a value goes. */
export type Entry = readonly [english: string, chinese: string];

export type Entries = Record<string, Entry>;
