import { signal } from '@preact/signals-core';
import { BODY_IDS, type BodyId } from '../../model/setup';
import { fitToChassis, type CustomCar } from '../formats/cars/custom-car';
import type { CarLabel, ImportedCar } from '../formats/cars/ports';
import type { Entrant } from '../session/seats';
import type { ModelData } from '../formats/cars/model-data';
import { stepThrough } from './screen';
import { Refusal } from '../words/message';
import type { Notices } from './notices';
import type { Ports } from './ports';
import type { Profile } from './profile';

/** An imported model has this body's figures, so that none has an edge. */
const CHASSIS: BodyId = 'classic';

function without<Item>(items: ReadonlyMap<string, Item>, id: string): Map<string, Item> {
  return new Map([...items].filter(([other]) => other !== id));
}

interface GarageNeeds extends Pick<Ports, 'carShelf' | 'carImporter'> {
  profile: Profile;
  notices: Notices;
}

/** The player's choice of car, and the models that they have brought. */
export class Garage {
  private readonly fitted = signal<ReadonlyMap<string, ModelData>>(new Map());
  private labels: CarLabel[] = [];
  private readonly fetched = signal<ReadonlyMap<string, CustomCar>>(new Map());
  /** The ids of cars that storage would not take. They last for the visit. */
  private readonly unstored = new Set<string>();

  constructor(private readonly needs: GarageNeeds) {}

  /** Ready to draw, by car id. */
  get models(): ReadonlyMap<string, ModelData> {
    return this.fitted.value;
  }

  /** The imported car that the player has chosen, if any. */
  get chosen(): CustomCar | undefined {
    return this.fetched.value.get(this.needs.profile.settings.customCar);
  }

  /** The player in a match that gives them this body. */
  entrant(body: BodyId = this.needs.profile.settings.body): Entrant {
    const customCar = body === CHASSIS ? this.chosen?.id : undefined;
    return { name: '', body, paint: this.needs.profile.settings.paint, customCar };
  }

  async fetchChosenCar(): Promise<void> {
    const { customCar } = this.needs.profile.settings;
    if (!customCar || this.fetched.value.has(customCar)) return;
    try {
      this.hold(await (await this.needs.carShelf()).load(customCar));
    } catch (error) {
      // Any other fault may pass, so the choice stands.
      const isGone = error instanceof Refusal && error.reason.key === 'carGone';
      if (isGone) this.needs.profile.change({ customCar: '' });
      throw error;
    }
  }

  /** Brings stored cars into `models`. One that cannot be had is passed over: a stock car stands in. */
  async fetchCars(ids: string[]): Promise<void> {
    const wanted = [...new Set(ids)].filter((id) => id && !this.fetched.value.has(id));
    await Promise.allSettled(
      wanted.map(async (id) => this.hold(await (await this.needs.carShelf()).load(id))),
    );
  }

  async listCars(): Promise<void> {
    const { cars, warnings } = await (await this.needs.carShelf()).list();
    const unlisted = [...this.fetched.value.values()].filter(
      ({ id }) => !cars.some((car) => car.id === id),
    );
    this.labels = [...cars, ...unlisted];
    for (const warning of warnings) this.needs.notices.add(warning);
  }

  /** Chooses the car before or after this one: the four bodies, then the imported ones. */
  async step(direction: number): Promise<void> {
    const { body, customCar } = this.needs.profile.settings;
    const ids = [...BODY_IDS, ...this.labels.map(({ id }) => id)];
    const id = stepThrough(ids, ids.includes(customCar) ? customCar : body, direction);
    const builtIn = BODY_IDS.find((candidate) => candidate === id);
    this.needs.profile.change({ body: builtIn ?? CHASSIS, customCar: builtIn ? '' : id });
    await this.fetchChosenCar();
  }

  /** Reads a model, and makes it the player's car. */
  async import(
    files: readonly File[],
    onProgress: (share: number) => void,
    signal: AbortSignal,
  ): Promise<ImportedCar> {
    const imported = await this.needs.carImporter.read(files, onProgress, signal);
    this.labels.push(imported.car);
    this.unstored.add(imported.car.id);
    this.hold(imported.car);
    this.needs.profile.change({ body: CHASSIS, customCar: imported.car.id });
    await this.needs.notices.attempt(() => this.keep(imported.car));
    return imported;
  }

  async keep(car: CustomCar): Promise<void> {
    this.hold(car);
    await (await this.needs.carShelf()).save(car);
    this.unstored.delete(car.id);
  }

  async remove({ id }: CustomCar): Promise<void> {
    if (!this.unstored.has(id)) await (await this.needs.carShelf()).remove(id);
    this.fetched.value = without(this.fetched.value, id);
    this.labels = this.labels.filter((label) => label.id !== id);
    this.fitted.value = without(this.models, id);
    this.needs.profile.change({ customCar: '' });
  }

  private hold(car: CustomCar): void {
    this.fetched.value = new Map(this.fetched.value).set(car.id, car);
    this.fitted.value = new Map(this.models).set(car.id, fitToChassis(car));
  }
}
