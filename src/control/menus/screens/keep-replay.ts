import type { Game } from '../game';
import { ReplayShow } from '../../formats/replay/replay-show';
import type { StringKey } from '../../words/table';
import { button, paragraph, type Button, type Describe, type IconName } from '../screen';

const VIDEO_NAME = 'canyon-bumpers-knockout';

/** The file format's code is fetched only once it is wanted. */
export const replayFiles = (): Promise<typeof import('../../formats/replay/replay-file')> =>
  import(/* webpackChunkName: "replay-file" */ '../../formats/replay/replay-file');

/** Sharing needs a tap of its own: the one that began the recording is too old by now. */
function videoReadyScreen(game: Game, show: ReplayShow, video: File): Describe {
  const { say, screens } = game;
  const save = (): void => void game.attempt(() => game.ports.sharing.saveFile(video));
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
function recordingScreen(game: Game, { playback }: ReplayShow): Describe {
  const { screens } = game;
  const show = new ReplayShow(playback.replay);
  show.highlight(playback.nearestKnockout());
  let secondsLeft = show.playback.highlightSeconds;
  const clip = game.ports.startClip(VIDEO_NAME);

  function cancel(): void {
    clip.cancel();
    screens.close();
  }

  async function finish(): Promise<void> {
    const hasLeft = screens.watchForLeaving();
    try {
      const video = await clip.finish();
      if (!hasLeft()) screens.replace(videoReadyScreen(game, show, video));
    } catch (error) {
      if (hasLeft()) return;
      screens.close();
      throw error;
    }
  }

  function run(seconds: number): void {
    if (secondsLeft < 0) return;
    secondsLeft -= seconds;
    if (secondsLeft < 0) void game.attempt(finish);
    else show.run(seconds);
  }

  return () => ({
    name: 'recording',
    shape: 'bar',
    body: [paragraph(game.say('video.recording'))],
    actions: [button('cancel', { icon: 'back', act: cancel })],
    back: cancel,
    show,
    run,
    onDrawn: clip.addFrame,
  });
}

export function keepReplayScreen(game: Game, show: ReplayShow): Describe {
  const { say, screens, ports } = game;
  const { replay } = show.playback;
  const way = (name: string, key: StringKey, icon: IconName, work: () => unknown): Button =>
    button(name, { label: say(key), icon, act: () => void game.attempt(work) });

  async function keep(): Promise<void> {
    screens.close();
    await game.replays.keep(replay);
    game.notices.add({ key: 'replays.kept' });
  }
  async function saveFile(): Promise<void> {
    await ports.sharing.saveFile((await replayFiles()).replayToFile(replay));
  }

  return () => ({
    name: 'keep-replay',
    shape: 'dialog',
    title: say('replays.keepTitle'),
    actions: [way('keep-on-device', 'replays.onDevice', 'film', keep)],
    body: [
      way('save-file', 'replays.asFile', 'save', saveFile),
      way('record-video', 'replays.asVideo', 'video', () =>
        screens.replace(recordingScreen(game, show)),
      ),
    ],
    back: screens.close,
    show,
  });
}
