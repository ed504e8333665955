import type { Replay } from '../formats/replay/replay';
import type { ReplayLabel } from '../formats/replay/replay-shelf';
import type { Ports } from './ports';

/** The replays kept on the device, with a list that follows every change. */
export class ReplayLibrary {
  /** Newest first; undefined until listed. */
  labels: readonly ReplayLabel[] | undefined;

  constructor(private readonly ports: Ports) {}

  async list(): Promise<void> {
    this.labels = await (await this.ports.replayShelf()).list();
  }

  async load(id: string): Promise<Replay> {
    return (await this.ports.replayShelf()).load(id);
  }

  async keep(replay: Replay): Promise<void> {
    await (await this.ports.replayShelf()).save(replay);
    await this.list();
  }

  async remove(id: string): Promise<void> {
    await (await this.ports.replayShelf()).remove(id);
    await this.list();
  }
}
