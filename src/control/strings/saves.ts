import type { Entries } from './entry';

export const SAVE_STRINGS = {
  'storage.blocked': [
    'Cannot save: this browser blocks storage. Allow site data to keep your progress.',
    '无法保存：浏览器禁止了存储。请允许网站数据，以保留进度。',
  ],
  'storage.full': [
    'Cannot save: storage is full. Free some space; what you saved before is safe.',
    '无法保存：存储空间已满。请清理一些空间，之前保存的内容不受影响。',
  ],
  'save.unreadableKept': [
    'Some saved data could not be read. It was set aside, and a fresh save started.',
    '部分存档无法读取，已原样保留，并新建了一份存档。',
  ],
  'save.newerKept': [
    'Your save is from a newer version of the game. It was set aside until you update.',
    '你的存档来自更新版本的游戏，已原样保留，更新后即可继续使用。',
  ],
  'save.notASave': ['That file is not a Canyon Bumpers save.', '这个文件不是本游戏的存档。'],
  'save.damaged': [
    'That save file is cut off or damaged. Export it again.',
    '存档文件不完整或已损坏，请重新导出。',
  ],
  'save.tooLarge': [
    'That file is too large to be a save: the limit is {megabytes} MB.',
    '文件太大，不可能是存档：上限为 {megabytes} MB。',
  ],
  'save.newer': [
    'That save is from a newer version of the game. Reload to update, then try again.',
    '该存档来自更新版本的游戏。请刷新页面完成更新后再试。',
  ],
  'save.partlyImported': [
    'Some entries in that save could not be read ({count}). The rest was imported.',
    '存档中有 {count} 项无法读取，其余内容已导入。',
  ],
} as const satisfies Entries;
