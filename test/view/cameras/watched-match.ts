import type { Box } from '../../../src/control/input/targets';
import { placeOf } from '../../../src/view/cars/fling';
import { Director } from '../../../src/view/cameras/director';
import { RivalArrows } from '../../../src/view/cameras/rival-arrows';
import { layOutFlat } from '../../../src/view/gui/layout/flat';
import type { Item } from '../../../src/view/gui/layout/items';
import { headlessGame } from '../../control/menus/headless-game';
import { measureWidth } from '../gui/typefaces';

export const FRAME_SECONDS = 1 / 30;
export const PHONES = [
  { x: 0, y: 0, width: 915, height: 412 },
  { x: 0, y: 0, width: 412, height: 915 },
];

export type Watcher = ReturnType<typeof watcherOn>;
type Game = Awaited<ReturnType<typeof headlessGame>>['game'];

/** A centred line of text covers only as much of its box as its letters do. */
function inkOf(item: Item): Box {
  if (item.kind !== 'text' || item.align || item.text.includes('\n')) return item.box;
  const width = Math.min(item.box.width, measureWidth(item.text, item.size));
  return { ...item.box, x: item.box.x + (item.box.width - width) / 2, width };
}

/** The flat camera and the real layout, on a phone of one size. */
export function watcherOn(game: Game, phone: Box) {
  const director = new Director();
  const open = { x: 0, y: 0, width: 1, height: 1 };
  let answered = 0;
  let laidOut = { for: {}, covers: [] as Box[] };

  function project(x: number, y: number, z: number) {
    const share = director.project({ x, y, z }, { x: 0, y: 0 });
    return { x: share.x * phone.width, y: share.y * phone.height };
  }

  function covers() {
    const presentation = game.present();
    if (presentation === laidOut.for) return laidOut.covers;
    const { screen, pager, settings: pedals } = presentation;
    const { layout } = layOutFlat(screen, {
      whole: phone,
      safe: phone,
      pager,
      pedals,
      notices: [],
    });
    laidOut = { for: presentation, covers: layout.items.map(inkOf) };
    return laidOut.covers;
  }

  const isIn = (box: Box, { x, y }: { x: number; y: number }, margin = 0) =>
    Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height) < margin;

  return {
    phone,
    director,
    project,
    isFree: (at: { x: number; y: number }) =>
      isIn(phone, at) && !covers().some((box) => isIn(box, at)),
    arrows() {
      const rivals = new RivalArrows(director, {
        ...phone,
        items: covers().map((box) => ({ box })),
      });
      rivals.point(game.present().show);
      return rivals.arrows.slice(0, rivals.count);
    },
    isOnScreen: (x: number, y: number, z: number) => isIn(phone, project(x, y, z)),
    /** Whether a control or a text comes within `margin` pixels of a point. */
    isCovered: (x: number, y: number, z: number, margin = 0) =>
      covers().some((box) => isIn(box, project(x, y, z), margin)),
    placeOf(id: number) {
      const { cars, arena } = game.present().show.picture;
      return placeOf(cars[id], arena, { x: 0, y: 0, z: 0 });
    },
    follow(seconds = FRAME_SECONDS) {
      const { show, settings } = game.present();
      for (; answered < show.events.end; answered++) director.react(show.events.at(answered).event);
      const subject = { show, open, exhibit: undefined, reducedMotion: false };
      const aspect = phone.width / phone.height;
      return director.follow({ ...subject, playerCamera: settings.camera }, aspect, seconds);
    },
  };
}

/** A match with a bot at the player's wheel, watched on a wide and on a tall phone at once. */
export async function watchedMatch(query: string) {
  const recentreCamera = () => watchers[0].director.recentre();
  const player = await headlessGame({ query: `play=1&${query}`, ports: { recentreCamera } });
  const watchers: Watcher[] = PHONES.map((phone) => watcherOn(player.game, phone));
  player.skipCountdown();
  return {
    ...player,
    watchers,
    show: player.game.present().show,
    frame() {
      player.frame(FRAME_SECONDS);
      for (const watcher of watchers) watcher.follow();
    },
  };
}
