import type { Entries } from './entry';

export const PARTY_STRINGS = {
  'mode.party': ['Party', '派对'],
  'party.start': ['Party!', '开始派对'],
  'party.nextRound': ['Next round', '下一轮'],
  'party.again': ['New party', '再开一场'],
  'party.nextStop': ['Next stop: {arena}', '下一站：{arena}'],
  'party.round': ['Round {round}/{rounds}: {words}', '第 {round}/{rounds} 轮：{words}'],
  'party.heat': ['Heat {round} of {rounds}', '第 {round} / {rounds} 回合'],
  'party.points': ['{points} (+{gained})', '{points} (+{gained})'],
  'party.won': ['You win the party!', '你是派对冠军！'],
  'party.lost': ['{name} wins the party', '{name} 是派对冠军'],
  'party.tie': ['Level on points: the last round decides.', '同分时看最后一轮的名次。'],
  'party.next': ['Next: {mode} · {arena}', '下一轮：{mode} · {arena}'],

  'team.blue': ['Blue', '蓝队'],
  'team.orange': ['Orange', '橙队'],
  'team.yours': ['You are {team}. {goal}', '你是{team}。{goal}'],
  'call.goalBy': ['{name} scores!', '{name} 进球！'],
  'call.goal': ['Goal!', '进球！'],
  'call.ownGoal': ['Own goal!', '乌龙球！'],
  'call.goldenGoal': ['Golden goal!', '金球决胜！'],
  'call.hillMove': ['The ring moves!', '圆圈换位置了！'],
} as const satisfies Entries;
