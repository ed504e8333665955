import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Game } from '../../control/menus/game';
import { SETTING_RANGES } from '../../control/formats/saves/settings';
import type { MatchEvent } from '../../model/events';
import { isMatchPoint } from '../../model/match';
import type { Mood } from './music-player';
import type { Sound } from './sound';

function moodOf({ matches: { contest } }: Game): Mood {
  if (!contest || contest.isOver) return 'menu';
  return isMatchPoint(contest.match.state) ? 'climax' : 'match';
}

/** Keeps the sound in step with the game: its music, its volumes, and where it is heard from. */
export class Soundtrack {
  private readonly listener = {
    position: new Vector3(),
    forward: new Vector3(),
    up: new Vector3(),
  };
  private isHidden = false;

  constructor(
    private readonly sound: Sound,
    private readonly game: Game,
  ) {}

  /** A hidden page gets no more frames, so this takes effect at once. */
  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    if (isHidden) this.sound.setSilent(true);
  }

  applySettings(): void {
    const { muted, musicVolume, effectsVolume } = this.game.settings;
    const gain = muted ? 0 : 1 / SETTING_RANGES.musicVolume[1];
    this.sound.setVolumes(musicVolume * gain, effectsVolume * gain);
  }

  react(event: MatchEvent): void {
    const { picture, localCar } = this.game.show;
    this.sound.react(event, picture, localCar);
  }

  /** `isMoving` is false while the cars stand frozen or are off the stage. */
  update(camera: Camera, isMoving: boolean): void {
    const { sound, game, listener } = this;
    const world = camera.getWorldMatrix();
    world.getTranslationToRef(listener.position);
    Vector3.TransformNormalFromFloatsToRef(0, 0, 1, world, listener.forward).normalize();
    Vector3.TransformNormalFromFloatsToRef(0, 1, 0, world, listener.up).normalize();
    sound.setSilent(this.isHidden || game.screens.current.name === 'paused');
    sound.setMusic(moodOf(game));
    sound.update(isMoving ? game.show.picture : undefined, game.show.localCar, listener);
  }
}
