import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { SETTING_RANGES, type Settings } from '../../control/formats/saves/settings';
import type { Presentation } from '../../control/menus/presentation';
import type { Show } from '../../control/session/show';
import type { MatchEvent } from '../../model/events';
import { ownCarIn } from './event-shots';
import type { Mood } from './music-player';
import type { Sound } from './sound';

const MOODS: Record<Show['drama'], Mood> = {
  none: 'menu',
  match: 'match',
  'match-point': 'climax',
};

/** Keeps the sound in step with the show: its music, its volumes, and where it is heard from. */
export class Soundtrack {
  private readonly listener = {
    position: new Vector3(),
    forward: new Vector3(),
    up: new Vector3(),
  };
  private isHidden = false;

  constructor(private readonly sound: Sound) {}

  /** A hidden page gets no more frames, so this takes effect at once. */
  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    if (isHidden) this.sound.setSilent(true);
  }

  applySettings({ muted, musicVolume, effectsVolume }: Readonly<Settings>): void {
    const gain = muted ? 0 : 1 / SETTING_RANGES.musicVolume[1];
    this.sound.setVolumes(musicVolume * gain, effectsVolume * gain);
  }

  react(event: MatchEvent, show: Show): void {
    const body = 'car' in event ? show.lineup[event.car]?.body : undefined;
    this.sound.react(event, show.picture, ownCarIn(event, show), body);
  }

  /** `isMoving` is false while the cars stand frozen or are off the stage. */
  update({ screen, show }: Presentation, camera: Camera, isMoving: boolean): void {
    const { sound, listener } = this;
    const world = camera.getWorldMatrix();
    world.getTranslationToRef(listener.position);
    Vector3.TransformNormalFromFloatsToRef(0, 0, 1, world, listener.forward).normalize();
    Vector3.TransformNormalFromFloatsToRef(0, 1, 0, world, listener.up).normalize();
    sound.setSilent(this.isHidden || screen.isPause === true);
    sound.setMusic(MOODS[show.drama]);
    sound.update(isMoving ? show.picture : undefined, show.followedCar, listener);
  }
}
