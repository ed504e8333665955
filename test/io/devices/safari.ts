/**
 * The globals of Safari on an iPhone, as WebKit's sources have them: WakeLock.cpp for the lock, and
 * DeviceOrientationAndMotionAccessController.cpp for the prompt.
 */
export function installSafari() {
  const events = new EventTarget();
  const refusal = () => new DOMException('It needs a user gesture.', 'NotAllowedError');
  let isInTap = false;
  let wasLockGranted = false;
  let permission: string | undefined;
  const locks: { released: boolean }[] = [];

  async function request() {
    if (!(wasLockGranted ||= isInTap)) throw refusal();
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  }
  async function requestPermission() {
    if (isInTap) permission ??= safari.answer;
    if (!permission) throw refusal();
    return permission;
  }

  const globals = {
    isSecureContext: true,
    addEventListener: events.addEventListener.bind(events),
    navigator: { wakeLock: { request } },
    screen: { orientation: { angle: 90 } },
    window: { orientation: 90, DeviceOrientationEvent: { requestPermission } },
  };
  const before = Object.getOwnPropertyDescriptors(globalThis);
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }

  const safari = {
    globals,
    /** What the player will say to the prompt. */
    answer: 'granted',
    heldLocks: () => locks.filter(({ released }) => !released),

    /** A finger lifts. Only a tap is a gesture, and it lasts for the promises that it sets off. */
    async lift(kind: 'tap' | 'swipe', handle = () => {}) {
      isInTap = kind === 'tap';
      events.dispatchEvent(new Event('pointerup'));
      handle();
      await new Promise(setImmediate);
      isInTap = false;
    },

    report(angles: { alpha: number | null; beta: number; gamma: number }) {
      if (permission === 'granted')
        events.dispatchEvent(Object.assign(new Event('deviceorientation'), angles));
    },

    uninstall() {
      for (const name of Object.keys(globals)) {
        if (before[name]) Object.defineProperty(globalThis, name, before[name]);
        else delete globalThis[name];
      }
    },
  };
  return safari;
}
