import type { Game } from '../game';
import { ReplayShow } from '../../formats/replay/replay-show';
import { PLAYBACK_SPEEDS } from '../../formats/replay/playback';
import type { Replay } from '../../formats/replay/replay';
import { confirmDeletion } from './confirm';
import { vrCorner } from './corners';
import { clockText } from './figures';
import { keepReplayScreen } from './keep-replay';
import {
  button,
  stepThrough,
  type Button,
  type Describe,
  type IconName,
  type Slider,
} from '../screen';

/** The slider moves this often, since each move repaints it. */
const SLIDER_STEPS_PER_SECOND = 2;

/** From the free camera to behind each car in turn. */
function nextCamera(show: ReplayShow): void {
  const car = 'car' in show.camera ? show.camera.car + 1 : 0;
  show.camera = car < show.lineup.length ? { style: 'chase', car } : { style: 'orbit' };
}

/** A whole match with its transport controls. A kept one comes with the way to `remove` it. */
export function replayScreen(game: Game, replay: Replay, remove?: () => Promise<void>): Describe {
  const { screens } = game;
  const show = new ReplayShow(replay);
  const { playback } = show;
  const duration = Math.max(replay.durationSeconds, Number.EPSILON);
  const control = (name: string, icon: IconName, work: () => unknown): Button =>
    button(name, { icon, act: () => void game.attempt(work) });

  const slider = (): Slider => ({
    kind: 'slider',
    name: 'scrub',
    share: playback.seconds / duration,
    marks: replay.knockouts.map(({ seconds }) => seconds / duration),
    label: clockText(playback.seconds),
    slide(share) {
      playback.seek(share * duration);
      screens.refresh();
    },
  });

  function run(seconds: number): void {
    const stepBefore = Math.floor(playback.seconds * SLIDER_STEPS_PER_SECOND);
    const wasPlaying = playback.playing;
    show.run(seconds);
    const hasMoved = Math.floor(playback.seconds * SLIDER_STEPS_PER_SECOND) !== stepBefore;
    if (hasMoved || playback.playing !== wasPlaying) screens.refresh();
  }

  const leave = button('go-back', { icon: 'back', act: screens.close });
  const camera = control('camera', 'camera', () => nextCamera(show));
  const keep = control('keep-replay', 'save', () => screens.open(keepReplayScreen(game, show)));
  const question = game.say('replays.confirmDelete');
  const bin =
    remove &&
    control('delete-replay', 'bin', () => screens.open(confirmDeletion(game, question, remove)));
  const changeSpeed = (): void => {
    playback.speed = stepThrough<number>(PLAYBACK_SPEEDS, playback.speed, -1);
  };

  return () => ({
    name: 'replay',
    shape: 'bar',
    actions: [
      playback.playing
        ? control('pause-replay', 'pause', () => playback.pause())
        : control('play-replay', 'play', () => playback.play()),
    ],
    body: [
      control('previous-knockout', 'previous', () => playback.previousKnockout()),
      control('next-knockout', 'next', () => playback.nextKnockout()),
      { ...control('speed', 'speed', changeSpeed), label: `${playback.speed}×` },
      game.vr.active ? leave : camera,
      slider(),
    ],
    corners: { left: [leave, vrCorner(game)], right: bin ? [bin, keep] : [keep] },
    back: screens.close,
    show,
    run,
  });
}
