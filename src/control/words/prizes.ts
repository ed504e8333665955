import type { Entries } from './entry';

export const PRIZE_STRINGS = {
  'earn.next': ['Next: {name}', '下一个：{name}'],
  'earn.new': ['New! {names}', '新获得！{names}'],
  'earn.more': ['{name} and {count} more', '{name} 和另外 {count} 件'],
  'earn.and': ['{name} + {other}', '{name} + {other}'],
  'earn.wear': ['Tap to wear it', '点一下就穿上'],
  'earn.worn': ['You are wearing it', '已经穿上了'],
  'earn.all': ['You have won it all', '全部奖品都已到手'],
  'earn.allDetail': ['Dress up in the garage', '去车库打扮一下吧'],
  'earn.progress': ['{need} · {have}/{most}', '{need} · {have}/{most}'],
  'earn.count': ['{slot} · {have}/{most}', '{slot} · {have}/{most}'],
  'earn.chosen': ['Wearing', '已选'],
  'earn.nothing': ['None', '无'],
  'earn.burst': ['Burst', '特效'],

  'need.matches': ['Finish a match', '完成一场比赛'],
  'need.wins': ['Win a match', '赢得一场比赛'],
  'need.stars': ['Win {count} cup stars', '获得 {count} 颗杯赛星'],
  'need.knockouts': ['{count} KOs in a match', '单场撞落 {count} 次'],
  'need.shove': ['Shove a car {count} m', '把对手撞出 {count} 米'],
  'need.streak': ['{count} KOs in a row', '不掉落连撞 {count} 次'],
  'need.goals': ['{count} goals in a match', '单场进 {count} 球'],
  'need.pickups': ['{count} pick-ups in a match', '单场拾取 {count} 个道具'],
  'need.stop': ['Cup: pass {stop}', '通过杯赛“{stop}”'],
} as const satisfies Entries;
