// The page as a pad for a big screen, or as the question whether to be one. None of the game comes with it.
import { effect } from '@preact/signals-core';
import { readPadLink } from '../control/formats/links/pad-link';
import { peopleIn } from '../control/formats/rooms/members';
import { Fingers } from '../control/input/fingers';
import type { Box } from '../control/input/targets';
import { describePad } from '../control/menus/pad/describe-pad';
import { Pad } from '../control/menus/pad/pad';
import { ScreenLock } from '../io/devices/screen-lock';
import { WakefulVideo } from '../io/devices/wakeful-video';
import { fetchNewRelease } from '../io/offline/new-release';
import { AddressBar } from '../io/page/address-bar';
import { hasChineseFont, loadFonts } from '../io/page/fonts';
import { loadingScreen } from '../io/page/loading-screen';
import { joinRoom } from '../io/rooms/room-link';
import { localTextStorage } from '../io/storage/local-text-storage';
import { PadView } from '../view/pad/pad-view';

const BEAT_MS = 16;
/** Longer than the game's own, since a pad's player is looking elsewhere. */
const BUZZ_MS = { lightest: 25, hardest: 140 };

/** All that a pad has of `window.canyonBumpers`. */
interface PadHandle {
  state(): {
    room?: { code: string; isHost: boolean; players: string[]; pingMs: number; desyncs: number };
  };
  controls(): Record<string, Box>;
}

function padHandle(pad: Pad, view: PadView): PadHandle {
  return {
    state() {
      const client = pad.client.value;
      const roster = client?.roster.value;
      if (!client || !roster) return {};
      const { code, isHost, pingMs } = client;
      const players = peopleIn(roster).map(({ name }) => name);
      return { room: { code, isHost, players, pingMs, desyncs: 0 } };
    },
    controls: () => view.controls(),
  };
}

function buzz(strength: number): void {
  // Chrome logs an error for a vibration before the first tap.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const { lightest, hardest } = BUZZ_MS;
  navigator.vibrate?.(Math.round(lightest + (hardest - lightest) * strength));
}

function listenToThumbs(pad: Pad, view: PadView, fingers: Fingers): void {
  function follow(): void {
    pad.run();
    view.showThumbs(fingers);
  }
  view.root.addEventListener('pointerdown', ({ target, pointerId, clientX, clientY }) => {
    if ((target as Element).closest('button')) return;
    fingers.down(pointerId, clientX, clientY);
    follow();
  });
  addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    fingers.move(pointerId, clientX, clientY);
    follow();
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId }) => {
      fingers.cancel(pointerId);
      follow();
    });
  }
  function letGo(): void {
    pad.isHidden = document.hidden;
    fingers.release();
    follow();
  }
  document.addEventListener('visibilitychange', letGo);
  addEventListener('blur', letGo);
  setInterval(() => pad.run(), BEAT_MS);
}

function keepAwakeInRoom(pad: Pad): void {
  const lock = new ScreenLock();
  const video = navigator.wakeLock ? undefined : new WakefulVideo();
  function follow(): void {
    const isWanted = pad.client.value !== undefined && !document.hidden;
    lock.want(isWanted);
    video?.want(isWanted);
  }
  effect(follow);
  document.addEventListener('visibilitychange', follow);
  addEventListener('pointerup', () => {
    follow();
    lock.askInTap();
  });
}

export async function openPad(): Promise<void> {
  const view = new PadView();
  const addressBar = new AddressBar();
  const fingers = new Fingers({
    targets: () => view.targets(),
    swipe: () => undefined,
    mayTap: () => true,
    tapped: () => undefined,
  });
  const pad: Pad = new Pad(
    {
      join: joinRoom,
      storage: localTextStorage,
      fetchNewRelease,
      clock: () => performance.now(),
      now: () => new Date(),
      setParameter: (name, value) => addressBar.setParameter(name, value),
      languages: navigator.languages,
      report: (error) => console.error(error),
      openGame: () => location.reload(),
      buzz(strength) {
        view.showHit(strength);
        if (pad.profile.settings.vibration) buzz(strength);
      },
    },
    readPadLink(location.search),
    fingers,
  );
  void pad.begin();
  // Our Chinese face outweighs all the rest, and every phone has one of its own.
  await loadFonts(pad.profile.language === 'zh' && !hasChineseFont() ? 'zh' : 'en');
  effect(() => {
    const face = describePad(pad);
    document.documentElement.lang = face.language;
    view.show(face);
  });
  document.title = pad.profile.say('game.name');
  document.body.append(view.root);
  loadingScreen.stayBehind();
  listenToThumbs(pad, view, fingers);
  keepAwakeInRoom(pad);
  Object.assign(window, { canyonBumpers: padHandle(pad, view) });
}
