import type { Entries } from './entry';

export const COUCH_STRINGS = {
  'couch.title': ['On this screen', '同屏对战'],
  'couch.names': [
    'Otter,Panda,Fox,Yak,Tiger,Koala,Moose,Llama,Zebra,Hippo,Crab,Whale',
    '水獭,熊猫,狐狸,牦牛,老虎,考拉,驼鹿,羊驼,斑马,河马,螃蟹,鲸鱼',
  ],
  'couch.join': [
    'To join, press a gamepad’s button, Space (for WASD) or Enter (for the arrows).',
    '按手柄上的按钮、空格（用 WASD）或回车（用方向键）即可加入。',
  ],
  'couch.pick': [
    'Left and right pick a paint, up and down a car. Ready: A, Space or Enter. To leave: B, Q or Backspace.',
    '左右选颜色，上下选车。选好后按 A、空格或回车；要退出，按 B、Q 或退格键。',
  ],
  'couch.allReady': ['Everyone is ready. Anyone can start.', '大家都准备好了，谁都可以开始。'],
  'couch.detail': ['Gamepads, or two at one keyboard', '用手柄，或两人共用键盘'],
  'couch.comma': [', ', '、'],
  'couch.full': ['All twelve seats are taken.', '十二个座位都已坐满。'],
  'couch.wasd': ['WASD', 'WASD'],
  'couch.arrows': ['Arrows', '方向键'],
  'couch.gamepad': ['Gamepad {number}', '手柄 {number}'],
  'couch.away': ['No gamepad', '手柄已断开'],
  'couch.players': ['Players', '玩家'],
  'couch.cars': ['Pick cars', '选车'],
  'couch.joined': ['{name} is in. Pause to pick a car.', '{name} 已加入。暂停即可选车。'],
  'couch.playsOn': [
    'The match goes on, with bots for the gamepads and keys.',
    '比赛仍在继续，手柄和键盘的车暂由电脑驾驶。',
  ],
  'couch.bots': ['Bots', '电脑'],
  'couch.lost': ['Gamepad disconnected: {name}', '手柄已断开：{name}'],
  'couch.reconnect': [
    '{name}: connect a gamepad, and press A on it.',
    '{name}：请连接手柄，再按一下 A。',
  ],
  'couch.back': ['{name} is back.', '{name} 回来了。'],
  'couch.goOn': ['Let a bot drive', '让电脑代驾'],
  'couch.botDrives': ['A bot drives for {name}.', '电脑正在替 {name} 驾驶。'],
  'couch.out': ['Everyone here is out for this round.', '本回合大家都已出局。'],
  'couch.call': ['{name}: {words}', '{name}：{words}'],
  'couch.point': [
    'Push the way to go. Boost: A, Space or Enter.',
    '朝要去的方向推。冲刺：A、空格或回车。',
  ],
  'couch.buttons': ['Boost: A, Space or Enter.', '冲刺：A、空格或回车。'],
  'couch.pointing': ['Point to steer', '指向转向'],
} as const satisfies Entries;
