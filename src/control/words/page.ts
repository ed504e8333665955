import type { Entries } from './entry';

/** What index.html says by itself, before or without the game's scripts. */
export const PAGE_STRINGS = {
  pageLoading: ['Loading the game', '正在加载游戏'],
  pageRetry: ['Try again', '重试'],
  pageDownloadFailed: [
    'Part of the game did not download. Check your connection.',
    '游戏文件未能下载完整，请检查网络连接。',
  ],
  pageStartFailed: ['The game could not start: {cause}', '游戏无法启动：{cause}'],
  pageNeedsScripts: [
    'This game needs JavaScript. Turn it on for this site.',
    '本游戏需要 JavaScript，请为此网站开启。',
  ],
} as const satisfies Entries;
