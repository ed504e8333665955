import type { Entries } from './entry';

export const LOOK_STRINGS = {
  'look.head': ['Driver', '车手'],
  'look.hat': ['Hat', '帽子'],
  'look.trail': ['Trail', '尾迹'],
  'look.burst': ['Knock-out burst', '撞落特效'],
  'look.helmet': ['Helmet', '头盔'],

  'prize.party': ['Party hat', '派对帽'],
  'prize.sombrero': ['Sombrero', '墨西哥草帽'],
  'prize.propeller': ['Propeller cap', '竹蜻蜓帽'],
  'prize.viking': ['Viking horns', '维京头盔'],
  'prize.topper': ['Top hat', '大礼帽'],
  'prize.duck': ['Rubber duck', '小黄鸭'],
  'prize.rainbow': ['Rainbow', '彩虹'],
  'prize.bubbles': ['Bubbles', '泡泡'],
  'prize.hearts': ['Hearts', '爱心'],
  'prize.chequers': ['Chequered flag', '方格旗'],
  'prize.confetti': ['Confetti', '彩纸'],
  'prize.fireworks': ['Fireworks', '烟花'],
  'prize.lightning': ['Lightning', '闪电'],
  'prize.ghost': ['Ghost', '小幽灵'],
} as const satisfies Entries;
