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

  'file.unreadable': [
    'That file could not be read. Pick it again.',
    '无法读取该文件，请重新选择。',
  ],

  'replay.notAReplay': ['That file is not a Canyon Bumpers replay.', '这个文件不是本游戏的回放。'],
  'replay.cutOff': [
    'That replay is cut off. Download it again, or ask for a new copy.',
    '回放文件不完整，请重新下载或让对方再发一次。',
  ],
  'replay.altered': [
    'That replay was altered or damaged, so it cannot be played.',
    '回放文件已被修改或损坏，无法播放。',
  ],
  'replay.tooLarge': [
    'That file is too large to be a replay: the limit is {megabytes} MB.',
    '文件太大，不可能是回放：上限为 {megabytes} MB。',
  ],
  'replay.newer': [
    'That replay is from a newer version of the game. Reload to update, then try again.',
    '该回放来自更新版本的游戏。请刷新页面完成更新后再试。',
  ],
  'replay.shelfFull': [
    'This device keeps up to {count} replays. Delete one, or save this one as a file.',
    '本机最多保存 {count} 个回放。请删除一个，或将此回放另存为文件。',
  ],
  'replay.gone': ['That replay is no longer on this device.', '本机上已没有这个回放。'],

  'challenge.scoring': [
    'Each point scores 100, and each fall costs 20. A win adds 1,000, or more if it is quick.',
    '每得一分计 100，每掉落一次扣 20。获胜加 1000，越快加得越多。',
  ],
  'challenge.notAChallenge': [
    'That link is not a Canyon Bumpers challenge.',
    '这个链接不是本游戏的挑战。',
  ],
  'challenge.cutOff': [
    'That challenge link is cut off. Copy the whole link and try again.',
    '挑战链接不完整，请复制完整链接后再试。',
  ],
  'challenge.altered': [
    'That challenge link was altered. Ask for it again.',
    '挑战链接已被修改，请让对方重新发送。',
  ],
  'challenge.tooLong': ['That link is too long to be a challenge.', '链接太长，不是有效的挑战。'],
  'challenge.newer': [
    'That challenge is from a newer version of the game. Reload to update, then try again.',
    '该挑战来自更新版本的游戏。请刷新页面完成更新后再试。',
  ],

  'daily.badDate': [
    'There is no daily challenge for “{date}”. Check the date on this device.',
    '“{date}”没有每日挑战，请检查设备的日期。',
  ],

  'share.unavailable': [
    'This browser allows neither sharing nor copying. The link is {url}',
    '此浏览器不允许分享或复制。链接为：{url}',
  ],

  'video.unsupported': [
    'This browser cannot record video. Save the replay as a file instead.',
    '此浏览器不支持录制视频，可以改为将回放另存为文件。',
  ],
  'video.failed': [
    'The video could not be recorded. Keep the game on screen and try again.',
    '视频录制失败。请让游戏保持在前台，然后重试。',
  ],
} as const satisfies Entries;
