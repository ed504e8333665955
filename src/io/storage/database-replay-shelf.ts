import * as v from 'valibot';
import { PLAYED_AT } from '../../control/formats/replay/description';
import { decodeReplay, encodingOf } from '../../control/formats/replay/replay-file';
import {
  labelOf,
  MAX_KEPT_REPLAYS,
  type ShelfName,
  type ReplayLabel,
  type ReplayShelf,
} from '../../control/formats/replay/replay-shelf';
import { checksum } from '../../control/formats/checksum';
import { Refusal } from '../../control/words/message';
import type { Work } from '../../model/work';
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

/** Gets long work done, with frames in between. */
type Pace = <Result>(work: Work<Result>) => Promise<Result>;

/** Keeps the very bytes of a replay file, so that there is one format to carry forward. */
const replaysOn = (shelf: DatabaseShelf, pace: Pace): ReplayShelf => ({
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
    const bytes = await pace(encodingOf(replay));
    const id = `${replay.playedAt}-${checksum(bytes)}`;
    await shelf.put(id, { id, ...labelOf(replay) }, bytes);
  },

  remove: (id) => shelf.remove(id),
});

const DATABASES: Record<ShelfName, DatabaseShelf> = {
  kept: new DatabaseShelf('replays', {
    items: MAX_KEPT_REPLAYS,
    reason: { key: 'replay.shelfFull', values: { count: MAX_KEPT_REPLAYS } },
  }),
  recent: new DatabaseShelf('recent-replays'),
};

export const replayShelf = (name: ShelfName, pace: Pace): ReplayShelf =>
  replaysOn(DATABASES[name], pace);
