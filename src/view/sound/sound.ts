/* eslint-disable @typescript-eslint/no-unused-vars -- signatures only, so far */
import type { Picture } from '../../control/picture';
import type { MatchEvent } from '../../model/events';

export type Mood = 'menu' | 'match' | 'climax';
export type Cue = 'tap' | 'focus' | 'back' | 'star' | 'refuse';
export type Listener = Record<'position' | 'forward' | 'up', { x: number; y: number; z: number }>;

export class Sound {
  unlock(): void {}
  setVolumes(music: number, effects: number): void {}
  setSilent(on: boolean): void {}
  setMusic(mood: Mood): void {}
  update(picture: Picture | undefined, localCar: number, listener: Listener): void {}
  react(event: MatchEvent, picture: Picture, localCar: number): void {}
  cue(name: Cue): void {}
  captureStream(): MediaStream | undefined {
    return undefined;
  }
}
