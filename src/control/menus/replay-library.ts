import { signal } from '@preact/signals-core';
import type { Replay } from '../formats/replay/replay';
import type * as ReplayFiles from '../formats/replay/replay-file';
import type { ReplayLabel } from '../formats/replay/replay-shelf';
import type { Matchmaker } from './match/matchmaker';
import type { Ports } from './ports';
import type { ScreenStack } from './screen-stack';

/** The file format's code is fetched only once it is wanted. */
const replayFiles = (): Promise<typeof ReplayFiles> =>
  import(/* webpackChunkName: "replay-file" */ '../formats/replay/replay-file');

interface ReplayLibraryNeeds extends Pick<Ports, 'replayShelf' | 'sharing'> {
  screens: ScreenStack;
  matches: Pick<Matchmaker, 'visit'>;
}

/** Replays on the device and in files, with a list that follows every change. */
export class ReplayLibrary {
  private readonly listed = signal<readonly ReplayLabel[]>();

  constructor(private readonly needs: ReplayLibraryNeeds) {}

  /** Newest first; undefined until listed. */
  get labels(): readonly ReplayLabel[] | undefined {
    return this.listed.value;
  }

  async list(): Promise<void> {
    this.listed.value = await (await this.needs.replayShelf()).list();
  }

  async keep(replay: Replay): Promise<void> {
    await (await this.needs.replayShelf()).save(replay);
    await this.list();
  }

  async remove(id: string): Promise<void> {
    await (await this.needs.replayShelf()).remove(id);
    await this.list();
  }

  async saveAsFile(replay: Replay): Promise<void> {
    await this.needs.sharing.saveFile((await replayFiles()).replayToFile(replay));
  }

  watchKept(id: string): Promise<void> {
    return this.watch(async () => (await this.needs.replayShelf()).load(id), id);
  }

  watchFile(file: File): Promise<void> {
    return this.watch(async () => (await replayFiles()).replayFromFile(file));
  }

  private async watch(load: () => Promise<Replay>, keptAs?: string): Promise<void> {
    const { screens, matches } = this.needs;
    const hasLeft = screens.watchForLeaving();
    const replay = await load();
    if (hasLeft()) return;
    await matches.visit(replay.arena, () => screens.open({ to: 'replay', replay, keptAs }));
  }
}
