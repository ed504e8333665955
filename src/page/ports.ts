import type { Ports } from '../control/menus/ports';
import { carImporter } from '../io/models/car-importer';
import { fetchNewRelease } from '../io/offline/new-release';
import { ask } from '../io/page/question';
import { browserSharing } from '../io/sharing/browser-sharing';
import { localTextStorage } from '../io/storage/local-text-storage';
import { recordCanvas } from '../io/video';
import type { GameView } from '../view/game-view';
import { inTurns } from '../view/shading/turns';
import type { Stage } from '../view/stage';
import type { Page } from './viewer';

/** The browser's side of each port. */
export function createPorts(
  {
    canvas,
    sound,
    sensors,
    viewer,
    addressBar,
  }: Pick<Page, 'canvas' | 'sound' | 'sensors' | 'viewer' | 'addressBar'>,
  stage: () => Stage,
  view: () => GameView,
): Ports {
  return {
    storage: localTextStorage,
    sharing: browserSharing,
    viewer,
    carImporter,
    carShelf: async () =>
      (await import(/* webpackChunkName: "car-shelf" */ '../io/models/car-shelf')).carShelf,
    replayShelf: async (name) =>
      (
        await import(/* webpackChunkName: "replay-shelf" */ '../io/storage/database-replay-shelf')
      ).replayShelf(name, inTurns),
    startFilming: (name) => recordCanvas(canvas, name, sound.captureStream()),
    showArena: (arena) => stage().world.showArena(arena),
    prepareArena: (arena) => stage().world.prepareArena(arena),
    prepareExhibits: () => stage().prepareExhibits(),
    recentreCamera: () => view().camera.director.recentre(),
    viewpoint: () => view().viewpoint(),
    startSensors: () => sensors.start(),
    ask,
    cue: (name) => sound.cue(name),
    report: (error) => console.error(error),
    setParameter: (name, value) => addressBar.setParameter(name, value),
    rooms: async () =>
      (await import(/* webpackChunkName: "rooms-link" */ '../io/rooms/room-link')).joinRoom,
    fetchNewRelease,
    clock: () => performance.now(),
    now: () => new Date(),
    pageUrl: location.href,
    languages: navigator.languages,
    hasTouchScreen: matchMedia('(any-pointer: coarse)').matches,
  };
}
