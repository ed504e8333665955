import type { ArenaId } from '../../../src/model/setup';
import type { Ports } from '../../../src/control/menus/ports';
import type { Cue } from '../../../src/control/input/menus-port';
import type { CustomCar } from '../../../src/control/formats/cars/custom-car';
import { MAX_KEPT_CARS } from '../../../src/control/formats/cars/limits';
import type { CarShelf } from '../../../src/control/formats/cars/ports';
import type { Replay } from '../../../src/control/formats/replay/replay';
import { labelOf, type ReplayShelf } from '../../../src/control/formats/replay/replay-shelf';
import { Refusal, type Message } from '../../../src/control/words/message';

const TODAY = new Date(2026, 5, 15, 12);

export const refuse = (key: Message['key'], values?: Message['values']): never => {
  throw new Refusal({ key, values });
};

/** A car of one triangle. */
export function tinyCar(id: string, name = id): CustomCar {
  const mesh = {
    name,
    material: 0,
    positions: new Float32Array([0, 0, 0, 1, 0, 2, 0, 1, 2]),
    normals: new Float32Array([0, 1, 0, 0, 1, 0, 0, 1, 0]),
    indices: new Uint32Array([0, 1, 2]),
  };
  const model = { meshes: [mesh], materials: [], textures: {} };
  return { id, name, model, turn: { tips: 0, spins: 0 } };
}

/** All that lies outside the game, in memory. It outlasts a game, as a phone outlasts a visit. */
export class FakeDevice {
  readonly texts = new Map<string, string>();
  readonly cars = new Map<string, CustomCar>();
  readonly replays = new Map<string, Replay>();
  readonly recentReplays = new Map<string, Replay>();
  readonly faults: unknown[] = [];
  /** Changes to the page's address; undefined for one that was taken out. */
  readonly parameters = new Map<string, string | undefined>();
  private milliseconds = 0;
  storageFault?: 'storage.blocked' | 'storage.full';
  /** What the player will choose in the next file picker, and type in the next question. */
  filesToPick: File[] = [];
  answer?: string;
  isTapStale = false;

  readonly viewpoint = { x: 0, y: 0, z: 0, azimuth: 0, pitch: 0.84, distance: 25 };

  readonly savedFiles: File[] = [];
  readonly sharedLinks: string[] = [];
  readonly cues: Cue[] = [];
  arenaOnStage?: ArenaId;
  arenaPrepared: string | undefined;
  openClips = 0;
  recentres = 0;
  /** How far the phone is from upright, in radians, and whether VR is by the sensors. */
  lean = 0;
  usesSensors = false;
  private onViewerEnd?: () => void;
  private imports = 0;

  ports(): Ports {
    return {
      storage: {
        read: (key) => this.reading(() => this.texts.get(key) ?? null),
        write: (key, text) => this.writing(() => this.texts.set(key, text)),
        watch: () => undefined,
      },
      sharing: {
        shareLink: async (url) => (this.sharedLinks.push(url), 'copied'),
        saveFile: async (file) => (this.savedFiles.push(file), 'downloaded'),
        needsFreshTap: () => this.isTapStale,
        pickFiles: async () => this.filesToPick.splice(0),
      },
      viewer: {
        enter: async (onEnd) => void (this.onViewerEnd = onEnd),
        exit: () => this.onViewerEnd?.(),
        recentre: () => void this.recentres++,
        lean: () => this.lean,
        usesSensors: this.usesSensors,
        hasToolbar: this.usesSensors,
      },
      carImporter: {
        read: async ([file], onProgress, signal) => {
          signal?.throwIfAborted();
          onProgress(0.5);
          if (file.size === 0) refuse('modelEmpty', { file: file.name });
          return { car: tinyCar(`car-${++this.imports}`, file.name.split('.')[0]), warnings: [] };
        },
        export: async ({ name }) => new File([name], `${name}.zip`),
      },
      carShelf: async () => this.carShelf,
      replayShelf: async (name) =>
        this.shelfOf(name === 'kept' ? this.replays : this.recentReplays),
      report: (error) => void this.faults.push(error),
      setParameter: (name, value) => void this.parameters.set(name, value),
      fetchNewRelease: async () => undefined,
      rooms: async () => async () => refuse('room.end.noServer'),
      clock: () => 0,
      startFilming: (name) => this.startFilming(name),
      prepareArena: async (arena) => void (this.arenaPrepared = arena),
      showArena: async (arena) => void (this.arenaOnStage = arena),
      prepareExhibits: async () => undefined,
      recentreCamera: () => false,
      viewpoint: () => this.viewpoint,
      startSensors: async () => undefined,
      ask: async () => this.answer,
      cue: (cue) => void this.cues.push(cue),
      now: () => new Date(TODAY.getTime() + this.milliseconds++),
      pageUrl: 'https://example.test/bumpers/',
      languages: ['en-GB'],
      hasTouchScreen: true,
    };
  }

  private readonly carShelf: CarShelf = {
    list: async () => this.reading(() => ({ cars: [...this.cars.values()], warnings: [] })),
    load: async (id) => this.reading(() => this.cars.get(id) ?? refuse('carGone')),
    save: async (car) => {
      const isFull = this.cars.size >= MAX_KEPT_CARS && !this.cars.has(car.id);
      if (isFull) refuse('carShelfFull', { count: MAX_KEPT_CARS });
      this.writing(() => this.cars.set(car.id, car));
    },
    edit: async (id, edit) => {
      const car = { ...(this.cars.get(id) ?? refuse('carGone')), ...edit };
      this.writing(() => this.cars.set(id, car));
      return car;
    },
    remove: async (id) => this.reading(() => void this.cars.delete(id)),
  };

  private shelfOf(replays: Map<string, Replay>): ReplayShelf {
    return {
      list: async () =>
        this.reading(() =>
          [...replays].reverse().map(([id, replay]) => ({ id, ...labelOf(replay) })),
        ),
      load: async (id) => this.reading(() => replays.get(id) ?? refuse('replay.gone')),
      save: async (replay) =>
        this.writing(() => replays.set(`${replay.playedAt}-${replay.durationSeconds}`, replay)),
      remove: async (id) => this.reading(() => void replays.delete(id)),
    };
  }

  private startFilming(name: string) {
    this.openClips++;
    return {
      addFrame: () => undefined,
      cancel: () => void this.openClips--,
      finish: async () => (this.openClips--, new File(['film'], `${name}.mp4`)),
    };
  }

  private reading<Result>(read: () => Result) {
    return this.storageFault === 'storage.blocked' ? refuse(this.storageFault) : read();
  }

  private writing(write: () => unknown) {
    if (this.storageFault) refuse(this.storageFault);
    write();
  }
}
