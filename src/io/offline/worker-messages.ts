/**
 * What a page can ask of a waiting release's worker. The answer is true if that page is the
 * game's only open tab, and only then does `take-over` take effect.
 */
export type WorkerRequest = 'am-i-alone' | 'take-over';
