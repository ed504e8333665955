import type { Entries } from './entry';

export const VR_STRINGS = {
  'vr.readyTitle': ['Put the phone in the viewer', '把手机放进 VR 眼镜'],
  'vr.readyText': [
    'Sit down, face forward, then press the viewer’s button.',
    '请坐好，面向前方，然后按下眼镜上的按钮。',
  ],
  'vr.ready': ['Ready', '准备好了'],
  'vr.readyByGaze': [
    'Sit down, face forward, then look at Ready.',
    '请坐好，面向前方，然后注视“准备好了”。',
  ],
  'vr.noButton': ['No button? Look here', '没有按钮？请注视这里'],
  'vr.lookAhead': ['Then look straight ahead.', '然后平视前方。'],
  'vr.turnPhone': [
    'Turn it sideways, with rotation lock off, and stand it upright.',
    '请关闭方向锁定，把手机横过来并立起。',
  ],
  'vr.hideToolbar': [
    'If a toolbar shows, choose Hide Toolbar in Safari’s page menu.',
    '如果显示工具栏，请在 Safari 的页面菜单中选择“隐藏工具栏”。',
  ],
  'vr.loading': ['Loading VR…', '正在加载 VR…'],
  'vr.exit': ['Exit VR', '退出 VR'],
  'vr.recentre': ['Recentre', '重置方向'],
  'vr.recentreText': [
    'Face the way that you want forward to be, then press the button.',
    '面向你想要的正前方，然后按下按钮。',
  ],
  'vr.recentreByGaze': [
    'Face the way that you want forward to be, then look at Ready.',
    '面向你想要的正前方，然后注视“准备好了”。',
  ],
  'vr.lessonTitle': ['How to drive', '如何驾驶'],
  'vr.lesson.tilt': ['Tilt your head to steer.', '左右歪头来转向。'],
  'vr.lesson.look': ['Look left or right to steer.', '向左或向右看来转向。'],
  'vr.lessonButton': ['Tap to boost. Hold to brake and reverse.', '轻按冲刺，长按刹车和倒车。'],
  'vr.lessonDwell': ['Rest your gaze on a control to take it.', '注视某个选项片刻即可选择。'],
  'vr.lessonPause': ['Look up for a second to pause.', '抬头一秒即可暂停。'],
  'vr.gotIt': ['Got it', '明白了'],
  'vr.edge': ['EDGE!', '边缘！'],

  'vr.refused': [
    'The browser refused VR. Allow VR for this site, then try again.',
    '浏览器拒绝进入 VR。请允许此网站使用 VR 后重试。',
  ],
  'vr.tapAgain': [
    'The browser needs a fresh tap. Tap the VR icon again.',
    '浏览器需要你再点一次。请再次点按 VR 图标。',
  ],
  'sensors.noGyroscope': [
    'This phone has no gyroscope, so VR cannot follow your head. Tilt steering still works.',
    '这部手机没有陀螺仪，VR 无法跟随头部转动。倾斜转向仍可使用。',
  ],
  'sensors.secureOffer': [
    'VR and tilt work at {address}. Your browser will warn that it is not private: choose Advanced, or Show Details, and go on.',
    'VR 和倾斜操作请使用 {address}。浏览器会提示连接不安全，请选择“高级”或“显示详细信息”后继续。',
  ],
  'sensors.goSecure': ['Go there', '前往'],
  'sensors.stay': ['Stay', '留在这里'],
  'sensors.insecure': [
    'VR and tilt need a secure page. Open the game’s https address.',
    'VR 和倾斜操作需要安全连接。请打开游戏的 https 地址。',
  ],
  'sensors.denied': [
    'Motion access was refused. Allow motion sensors for this site, then try again.',
    '运动传感器权限被拒绝。请允许此网站使用运动传感器后重试。',
  ],
  'sensors.missing': [
    'No motion sensors were found. VR and tilt need a phone with a gyroscope: open this link on one.',
    '未找到运动传感器。VR 和倾斜操作需要带陀螺仪的手机，请在手机上打开此链接。',
  ],
} as const satisfies Entries;
