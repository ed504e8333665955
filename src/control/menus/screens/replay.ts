import { signal } from '@preact/signals-core';
import { NOBODY } from '../../../model/events';
import { PLAYBACK_SPEEDS } from '../../formats/replay/playback';
import { ReplayShow } from '../../formats/replay/replay-show';
import type { Hud } from '../hud';
import type { RouteTo } from '../routes';
import {
  button,
  stepThrough,
  type Button,
  type Describe,
  type IconName,
  type Slider,
} from '../screen';
import type { Needs } from '../services';
import { vrCorner } from './corners';
import { clockText, driverName, nameplateOf } from './figures';
import { bySide, teamName } from './teams';

/** The slider moves this often, since each move repaints it. */
const SLIDER_STEPS_PER_SECOND = 2;

const sliderStepOf = (seconds: number): number => Math.floor(seconds * SLIDER_STEPS_PER_SECOND);

/** From the free camera to behind each car in turn. */
function nextCamera(show: ReplayShow): void {
  const car = 'car' in show.camera ? show.camera.car + 1 : 0;
  show.camera = car < show.lineup.length ? { style: 'chase', car } : { style: 'orbit' };
}

/** The scores as they stood. The winner is named throughout, as on any recording of a match. */
function hudOf(needs: Needs, show: ReplayShow): Hud {
  const { winner, mode, figures } = show.playback.replay;
  const order = show.picture.cars
    .map(({ score, phase }, car) => ({ car, score, out: phase === 'out' }))
    .sort(
      (a, b) =>
        b.score - a.score ||
        Number(b.car === winner) - Number(a.car === winner) ||
        figures[b.car].knockouts - figures[a.car].knockouts,
    );
  const drivers = order.map(({ car, ...standing }, at) => ({
    ...nameplateOf(needs, show, car),
    ...standing,
    place: at + 1,
  }));
  const side = show.lineup[winner]?.side;
  return {
    standings: bySide(needs, show, drivers),
    status:
      winner === NOBODY
        ? needs.say(`mode.${mode}`)
        : needs.say('status.winner', {
            name: side === undefined ? driverName(needs, show, winner) : teamName(needs, side),
          }),
    feed: [],
    pedals: false,
  };
}

/** A whole match with its transport controls. */
export function replayScreen(
  needs: Needs<'replays' | 'vr'>,
  { replay, keptAs }: RouteTo<'replay'>,
): Describe {
  const { screens, replays, vr } = needs;
  const show = new ReplayShow(replay);
  const { playback } = show;
  const duration = Math.max(replay.durationSeconds, Number.EPSILON);
  const readDials = (): Pick<typeof playback, 'seconds' | 'playing' | 'speed'> => ({
    seconds: playback.seconds,
    playing: playback.playing,
    speed: playback.speed,
  });
  const dials = signal(readDials());

  function operate(work: () => void): void {
    work();
    dials.value = readDials();
  }

  function run(seconds: number): void {
    show.run(seconds);
    const hasMoved = sliderStepOf(playback.seconds) !== sliderStepOf(dials.value.seconds);
    if (hasMoved || playback.playing !== dials.value.playing) dials.value = readDials();
  }

  const control = (name: string, icon: IconName, work: () => void): Button =>
    button(name, { icon, act: () => operate(work) });
  const slider = (seconds: number): Slider => ({
    kind: 'slider',
    name: 'scrub',
    share: seconds / duration,
    marks: replay.moments.map((moment) => moment.seconds / duration),
    label: clockText(seconds),
    slide: (share) => operate(() => playback.seek(share * duration)),
  });
  const bin = (id: string): Button =>
    control('delete-replay', 'bin', () =>
      screens.open({
        to: 'confirm-deletion',
        question: { key: 'replays.confirmDelete' },
        remove: () => replays.remove(id),
      }),
    );
  const leave = button('go-back', { icon: 'back', act: screens.close });
  const camera = control('camera', 'camera', () => nextCamera(show));
  const keep = control('keep-replay', 'save', () => screens.open({ to: 'keep-replay', show }));
  const changeSpeed = (): void => {
    playback.speed = stepThrough<number>(PLAYBACK_SPEEDS, playback.speed, -1);
  };

  return () => ({
    name: 'replay',
    shape: 'bar',
    actions: [
      dials.value.playing
        ? control('pause-replay', 'pause', () => playback.pause())
        : control('play-replay', 'play', () => playback.play()),
    ],
    body: [
      control('previous-knockout', 'previous', () => playback.previousKnockout()),
      control('next-knockout', 'next', () => playback.nextKnockout()),
      { ...control('speed', 'speed', changeSpeed), label: `${dials.value.speed}×` },
      vr.active ? leave : camera,
      slider(dials.value.seconds),
    ],
    corners: { left: [leave, vrCorner(needs)], right: keptAs ? [bin(keptAs), keep] : [keep] },
    back: screens.close,
    hud: hudOf(needs, show),
    show,
    run,
  });
}
