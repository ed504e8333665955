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
  'cup.kickOff': ['Kick-off', '开球'],
  'cup.kickOff.goal': [
    'Get behind the ball, and bump it past Gecko into the gap.',
    '绕到球的后面，把它撞过 Gecko，送进缺口。',
  ],
  'cup.hillStart': ['Hill Start', '抢占山头'],
  'cup.hillStart.goal': [
    'The ring scores only for a car that is alone in it. Shove Rusty out.',
    '独占圆圈才能得分。把 Rusty 挤出去。',
  ],
  'cup.rodeo': ['Rodeo', '斗牛场'],
  'cup.rodeo.goal': [
    'Hard hits break the fence. Make a gap, and put Bison through it.',
    '重撞能撞破围栏。撞出缺口，再把 Bison 送出去。',
  ],
  'cup.islandHop': ['Island Hop', '跳岛'],
  'cup.islandHop.goal': [
    'The bridges are narrow. Catch Rattler on one, and do not linger.',
    '桥很窄。趁 Rattler 过桥时出手，自己别停留。',
  ],
  'cup.hotFloor': ['Hot Floor', '步步惊心'],
  'cup.hotFloor.goal': [
    'Tiles crack and drop behind you. Keep moving, and keep clear of Cactus.',
    '地砖会在你身后开裂掉落。别停下，也别撞上 Cactus。',
  ],
  'cup.derbyDay': ['Derby Day', '德比之日'],
  'cup.derbyDay.goal': [
    'Two a side against Zippy. A keeper can be bumped away, too.',
    '二对二迎战 Zippy。守门员也是可以撞开的。',
  ],

  'cup.trophy': ['Trophy', '奖杯'],
  'cup.against': ['Against {name}', '对手：{name}'],
  'cup.toWin': ['Pass, and drive as {name}', '过关即可扮演 {name}'],
  'ending.title': ['Champion of the canyon!', '峡谷总冠军！'],
  'ending.stars': [
    'From the river to the rim, with {stars} of {most} stars.',
    '从河边一路登顶，获得 {stars} / {most} 星。',
  ],
  'ending.perfect': [
    'All {stars} of {most} stars. No one has more to teach you.',
    '{stars} / {most} 星全部到手，再没人能教你什么了。',
  ],
  'ending.rusty': ['I taught you that first bump.', '你的第一撞还是我教的。'],
  'ending.bison': ['Nobody moves me. Nobody did.', '从来没人撞得动我。从前。'],
  'ending.zippy': ['Again! Again! Right now!', '再来！再来！现在就来！'],
  'ending.coyote': ['I know that drop far too well.', '那道悬崖我太熟了。'],
  'ending.lasso': ['Fine riding, partner.', '好身手，伙计。'],
  'ending.gecko': ['And I thought I could stick on.', '我还以为自己粘得住呢。'],
  'ending.possum': ['I was only playing dead.', '我只是在装死。'],
  'ending.mirage': ['I never saw you coming.', '这回是我看走了眼。'],
  'ending.buzzard': ['You left me no scraps at all.', '你连点渣都没给我留。'],
  'ending.rattler': ['Ssso you won. Thisss time.', '嘶……算你赢了这一回。'],
  'ending.cactus': ['I would hug you, but no.', '真想抱抱你，还是算了。'],

  'star.win': ['Win', '获胜'],
  'star.top': ['Finish in the top {count}', '进入前 {count} 名'],
  'star.within': ['Win within {seconds} seconds', '在 {seconds} 秒内获胜'],
  'star.noFalls': ['Never fall', '一次也不掉落'],
  'star.noOwnFalls': ['Never drive off by yourself', '不自己开下平台'],
  'star.knockouts': ['Knock-outs: {count} or more', '撞落对手 {count} 次'],
  'star.goals': ['Score {count} goals yourself', '自己打进 {count} 球'],
  'star.lead': ['Win by {count} or more', '净胜 {count} 球以上'],
  'star.hill': ['Hold the hill for {seconds} seconds', '占山 {seconds} 秒'],
  'star.boosts': ['Boost {count} times', '冲刺 {count} 次'],
  'star.pickups': ['Pick-ups collected: {count} or more', '拾取 {count} 个道具'],
} as const satisfies Entries;
