import type { Entries } from './entry';

export const CUP_STRINGS = {
  'cup.firstBump': ['First Bump', '初次碰撞'],
  'cup.firstBump.goal': [
    'Drive at Rusty and bump him over the edge, twice.',
    '冲向 Rusty，把他撞下平台两次。',
  ],
  'cup.fullBoost': ['Full Boost', '全力冲刺'],
  'cup.fullBoost.goal': [
    'A boosted hit carries much further. Mind the edge if you miss!',
    '冲刺撞击能把对手撞得更远。撞空了可要小心边缘！',
  ],
  'cup.grabBag': ['Grab Bag', '抢道具'],
  'cup.grabBag.goal': [
    'Drive over pick-ups, and score the most knock-outs in 45 seconds.',
    '拾取道具，在 45 秒内撞落最多对手。',
  ],
  'cup.thinIce': ['Thin Ice', '如履薄冰'],
  'cup.thinIce.goal': [
    'Ice has half the grip. Turn early and brake earlier.',
    '冰面的抓地力只有一半。提前转向，更要提前刹车。',
  ],
  'cup.lastOneUp': ['Last One Up', '坚持到底'],
  'cup.lastOneUp.goal': [
    'No second chances, and the deck crumbles. Stay off the flashing ring.',
    '掉下去就回不来，平台还会崩塌。远离闪烁的外圈。',
  ],
  'cup.bounceHouse': ['Bounce House', '弹弹乐园'],
  'cup.bounceHouse.goal': [
    'Bumpers throw you back harder than you came. Keep one behind you.',
    '弹柱会把你更用力地弹回来。让它守在你身后。',
  ],
  'cup.mindTheGap': ['Mind the Gap', '小心深坑'],
  'cup.mindTheGap.goal': [
    'Drive round the hole, and bump Zippy into it.',
    '绕开中间的深坑，再把 Zippy 撞进去。',
  ],
  'cup.theBait': ['The Bait', '诱饵'],
  'cup.theBait.goal': [
    'Possum lurks by the edge, then steps aside. Do not fall for it.',
    'Possum 会在边缘引诱你，然后突然闪开。别上当。',
  ],
  'cup.cleanSweep': ['Clean Sweep', '横扫全场'],
  'cup.cleanSweep.goal': [
    'Outlast seven rivals and the turning arm.',
    '躲开旋转横杆，比七名对手坚持得更久。',
  ],
  'cup.rushHour': ['Rush Hour', '高峰时段'],
  'cup.rushHour.goal': [
    'Twelve cars on ice. Pick off whoever slides near the rim.',
    '十二辆车挤在冰面上。谁滑到边缘，就撞谁。',
  ],
  'cup.highNoon': ['High Noon', '正午对决'],
  'cup.highNoon.goal': [
    'Lasso slips inside to push you outward. Hold the centre.',
    'Lasso 会绕到内侧把你往外推。守住中心。',
  ],
  'cup.canyonCrown': ['Canyon Crown', '峡谷之王'],
  'cup.canyonCrown.goal': [
    'Mirage learns your habits. Never attack the same way twice.',
    'Mirage 会摸清你的习惯。别用同一招进攻两次。',
  ],

  'star.win': ['Win', '获胜'],
  'star.top': ['Finish in the top {count}', '进入前 {count} 名'],
  'star.within': ['Win within {seconds} seconds', '在 {seconds} 秒内获胜'],
  'star.noFalls': ['Never fall', '一次也不掉落'],
  'star.noOwnFalls': ['Never drive off by yourself', '不自己开下平台'],
  'star.knockouts': ['Knock-outs: {count} or more', '撞落对手 {count} 次'],
  'star.boosts': ['Boost {count} times', '冲刺 {count} 次'],
  'star.pickups': ['Pick-ups collected: {count} or more', '拾取 {count} 个道具'],
} as const satisfies Entries;
