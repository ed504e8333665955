import type { Needs } from '../services';
import type { RouteTo } from '../routes';
import { ReplayShow } from '../../formats/replay/replay-show';
import type { StringKey } from '../../words/table';
import { button, paragraph, type Button, type Describe, type IconName } from '../screen';

const VIDEO_NAME = 'canyon-bumpers-knockout';
/** A clip then takes under four seconds, and Chrome trusts a tap for five. */
const BRISK_SPEED = 0.7;

/** For when the tap that began the recording is too old to open the share sheet. */
export function videoReadyScreen(
  { say, screens, attempt, sharing }: Needs<'attempt' | 'sharing'>,
  { show, video }: RouteTo<'video-ready'>,
): Describe {
  const save = (): void => void attempt(() => sharing.saveFile(video));
  return () => ({
    name: 'video-ready',
    shape: 'dialog',
    title: say('video.ready'),
    body: [],
    actions: [button('save-video', { label: say('action.save'), icon: 'share', act: save })],
    back: screens.close,
    show,
  });
}

/** Films a knock-out: the one asked for, or else the nearest to where the replay stands. */
export function recordingScreen(
  needs: Needs<'attempt' | 'startFilming' | 'sharing' | 'notices'>,
  { show: { playback }, knockout }: RouteTo<'recording'>,
): Describe {
  const { say, screens, attempt, startFilming, sharing, notices } = needs;
  const show = new ReplayShow(playback.replay);
  show.highlight(knockout ?? playback.nearestKnockout());
  if (knockout) show.playback.speed = BRISK_SPEED;
  let secondsLeft = show.playback.highlightSeconds;
  const filming = startFilming(VIDEO_NAME);

  function cancel(): void {
    filming.cancel();
    screens.close();
  }

  /** The video waits behind the share sheet, in case that is closed by a slip. */
  async function handOver(video: File): Promise<void> {
    const ready = { to: 'video-ready', show, video } as const;
    screens.replace(ready);
    if (!knockout || sharing.needsFreshTap()) return;
    const outcome = await sharing.saveFile(video);
    if (outcome !== 'cancelled') screens.withdraw(ready);
    if (outcome === 'downloaded') notices.add({ key: 'video.saved' });
  }

  async function finish(): Promise<void> {
    const hasLeft = screens.watchForLeaving();
    try {
      const video = await filming.finish();
      if (!hasLeft()) void attempt(() => handOver(video));
    } catch (error) {
      if (hasLeft()) return;
      screens.close();
      throw error;
    }
  }

  function run(seconds: number): void {
    if (secondsLeft < 0) return;
    secondsLeft -= seconds;
    if (secondsLeft < 0) void attempt(finish);
    else show.run(seconds);
  }

  return () => ({
    name: 'recording',
    shape: 'bar',
    body: [paragraph(say('video.recording'))],
    actions: [button('cancel', { icon: 'back', act: cancel })],
    back: cancel,
    show,
    run,
    isBusy: true,
    onDrawn: filming.addFrame,
  });
}

export function keepReplayScreen(
  { say, screens, attempt, replays, notices }: Needs<'attempt' | 'replays' | 'notices'>,
  { show }: RouteTo<'keep-replay'>,
): Describe {
  const { replay } = show.playback;
  const way = (name: string, key: StringKey, icon: IconName, work: () => unknown): Button =>
    button(name, { label: say(key), icon, act: () => void attempt(work) });

  async function keep(): Promise<void> {
    screens.close();
    await replays.keep(replay);
    notices.add({ key: 'replays.kept' });
  }

  return () => ({
    name: 'keep-replay',
    shape: 'dialog',
    title: say('replays.keepTitle'),
    actions: [way('keep-on-device', 'replays.onDevice', 'film', keep)],
    body: [
      way('save-file', 'replays.asFile', 'save', () => replays.saveAsFile(replay)),
      way('record-video', 'replays.asVideo', 'video', () =>
        screens.replace({ to: 'recording', show }),
      ),
    ],
    back: screens.close,
    show,
  });
}
