import type { Needs } from '../services';
import type { RouteTo } from '../routes';
import { ReplayShow } from '../../formats/replay/replay-show';
import type { StringKey } from '../../words/table';
import { button, paragraph, type Button, type Describe, type IconName } from '../screen';

const VIDEO_NAME = 'canyon-bumpers-knockout';

/** Sharing needs a tap of its own: the one that began the recording is too old by now. */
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

/** Films the knock-out nearest to where the replay stands. */
export function recordingScreen(
  { say, screens, attempt, startFilming }: Needs<'attempt' | 'startFilming'>,
  { show: { playback } }: RouteTo<'recording'>,
): Describe {
  const show = new ReplayShow(playback.replay);
  show.highlight(playback.nearestKnockout());
  let secondsLeft = show.playback.highlightSeconds;
  const filming = startFilming(VIDEO_NAME);

  function cancel(): void {
    filming.cancel();
    screens.close();
  }

  async function finish(): Promise<void> {
    const hasLeft = screens.watchForLeaving();
    try {
      const video = await filming.finish();
      if (!hasLeft()) screens.replace({ to: 'video-ready', show, video });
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
