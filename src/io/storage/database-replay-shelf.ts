import * as v from 'valibot';
import { PLAYED_AT } from '../../control/formats/replay/description';
import { decodeReplay, encodeReplay } from '../../control/formats/replay/replay-file';
import {
  labelOf,
  MAX_KEPT_REPLAYS,
  type ShelfName,
  type ReplayLabel,
  type ReplayShelf,
} from '../../control/formats/replay/replay-shelf';
import { checksum } from '../../control/formats/checksum';
import { Refusal } from '../../control/words/message';
import { ARENA_IDS, MODE_IDS } from '../../model/setup';
import { DatabaseShelf } from './database-shelf';

const LABEL: v.GenericSchema<ReplayLabel> = v.object({
  id: v.string(),
  mode: v.picklist(MODE_IDS),
  arena: v.picklist(ARENA_IDS),
  playedAt: PLAYED_AT,
  durationSeconds: v.number(),
  cars: v.number(),
  won: v.boolean(),
});

/** Keeps the very bytes of a replay file, so that there is one format to carry forward. */
const replaysOn = (shelf: DatabaseShelf): ReplayShelf => ({
  async list() {
    // One that this release cannot read stays on the shelf for the release that can.
    const labels = (await shelf.labels()).filter((label) => v.is(LABEL, label));
    return labels.sort((first, second) => second.playedAt - first.playedAt);
  },

  async load(id) {
    const bytes = await shelf.content(id);
    if (!(bytes instanceof Uint8Array)) throw new Refusal({ key: 'replay.gone' });
    return decodeReplay(bytes);
  },

  async save(replay) {
    const bytes = encodeReplay(replay);
    const id = `${replay.playedAt}-${checksum(bytes)}`;
    await shelf.put(id, { id, ...labelOf(replay) }, bytes);
  },

  remove: (id) => shelf.remove(id),
});

export const REPLAY_SHELVES: Record<ShelfName, ReplayShelf> = {
  kept: replaysOn(
    new DatabaseShelf('replays', {
      items: MAX_KEPT_REPLAYS,
      reason: { key: 'replay.shelfFull', values: { count: MAX_KEPT_REPLAYS } },
    }),
  ),
  recent: replaysOn(new DatabaseShelf('recent-replays')),
};
