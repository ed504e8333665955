import { signal } from '@preact/signals-core';
import type { Replay } from '../formats/replay/replay';
import type * as ReplayFiles from '../formats/replay/replay-file';
import { RECENT_REPLAYS, type ReplayLabel, type ShelfName } from '../formats/replay/replay-shelf';
import type { Garage } from './garage';
import type { Ports } from './ports';
import type { ScreenStack } from './screen-stack';
import type { Venue } from './venue';

/** The file format's code is fetched only once it is wanted. */
const replayFiles = (): Promise<typeof ReplayFiles> =>
  import(/* webpackChunkName: "replay-file" */ '../formats/replay/replay-file');

interface ReplayLibraryNeeds extends Pick<Ports, 'replayShelf' | 'sharing'> {
  screens: ScreenStack;
  venue: Venue;
  garage: Pick<Garage, 'fetchCars'>;
}

/** Replays on the device and in files, with lists that follow every change. */
export class ReplayLibrary {
  private readonly listed = { kept: signal<ReplayLabel[]>(), recent: signal<ReplayLabel[]>() };
  private readonly held = signal<Replay>();
  private remembering = Promise.resolve();

  constructor(private readonly needs: ReplayLibraryNeeds) {}

  /** Newest first; undefined until listed. */
  labels(shelf: ShelfName): readonly ReplayLabel[] | undefined {
    return this.listed[shelf].value;
  }

  /** The last match's, for as long as storage has not taken it. */
  get unsaved(): Replay | undefined {
    return this.held.value;
  }

  async list(shelf: ShelfName): Promise<void> {
    this.listed[shelf].value = await (await this.needs.replayShelf(shelf)).list();
  }

  /** Holds on to a match unasked, until newer ones or a longer cut of it take its place. */
  remember(replay: Replay): void {
    this.held.value = replay;
    this.remembering = this.remembering.then(() => this.storeRecent(replay));
  }

  private async storeRecent(replay: Replay): Promise<void> {
    if (replay !== this.held.value && replay.playedAt === this.held.value?.playedAt) return;
    try {
      const shelf = await this.needs.replayShelf('recent');
      await shelf.save(replay);
      const labels = await shelf.list();
      const isShorterCut = (label: ReplayLabel): boolean =>
        label.playedAt === replay.playedAt && label.durationSeconds < replay.durationSeconds;
      const newest = labels.filter((label) => !isShorterCut(label)).slice(0, RECENT_REPLAYS);
      this.listed.recent.value = newest;
      if (this.held.value === replay) this.held.value = undefined;
      for (const label of labels) if (!newest.includes(label)) await shelf.remove(label.id);
    } catch {
      // The player asked for nothing, so is told nothing: it lasts for the visit, marked as such.
    }
  }

  async keep(replay: Replay): Promise<void> {
    await (await this.needs.replayShelf('kept')).save(replay);
    await this.list('kept');
  }

  async remove(id: string): Promise<void> {
    await (await this.needs.replayShelf('kept')).remove(id);
    await this.list('kept');
  }

  async saveAsFile(replay: Replay): Promise<void> {
    await this.needs.sharing.saveFile((await replayFiles()).replayToFile(replay));
  }

  watchListed(shelf: ShelfName, id: string): Promise<void> {
    const load = async (): Promise<Replay> => (await this.needs.replayShelf(shelf)).load(id);
    return this.watch(load, shelf === 'kept' ? id : undefined);
  }

  /** `makeWay` is called once the file has proved good. */
  watchFile(file: File, makeWay?: () => void): Promise<void> {
    return this.watch(async () => (await replayFiles()).replayFromFile(file), undefined, makeWay);
  }

  async watch(load: () => Promise<Replay>, keptAs?: string, makeWay?: () => void): Promise<void> {
    const { screens, venue, garage } = this.needs;
    const hasLeft = screens.watchForLeaving();
    const replay = await load();
    await garage.fetchCars(replay.lineup.flatMap(({ customCar }) => customCar ?? []));
    if (hasLeft()) return;
    makeWay?.();
    await venue.visit(replay.arena, () => screens.open({ to: 'replay', replay, keptAs }));
  }
}
