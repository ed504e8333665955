import { signal } from '@preact/signals-core';
import { BODY_IDS, type BodyId } from '../../model/setup';
import { fitToChassis, type CarEdit, type CustomCar } from '../formats/cars/custom-car';
import type { CarLabel, ImportedCar } from '../formats/cars/ports';
import type { Entrant } from '../session/seats';
import type { ModelData } from '../formats/cars/model-data';
import { wornLook } from './cup/prizes';
import { stepThrough } from './screen';
import { Refusal } from '../words/message';
import type { Notices } from './notices';
import type { Ports } from './ports';
import type { Profile } from './profile';

/** An imported model has this body's figures, so that none has an edge. */
export const CHASSIS: BodyId = 'classic';

function without<Item>(items: ReadonlyMap<string, Item>, id: string): Map<string, Item> {
  return new Map([...items].filter(([other]) => other !== id));
}

function isGone(error: unknown): boolean {
  return error instanceof Refusal && error.reason.key === 'carGone';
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
  /** The ids of cars that storage does not have. They last for the visit. */
  private readonly unstored = signal<readonly string[]>([]);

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
    const { settings, progress } = this.needs.profile;
    return { name: '', body, paint: settings.paint, look: wornLook(settings, progress), customCar };
  }

  isStored({ id }: CarLabel): boolean {
    return !this.unstored.value.includes(id);
  }

  async fetchChosenCar(): Promise<void> {
    const { customCar } = this.needs.profile.settings;
    if (!customCar || this.fetched.value.has(customCar)) return;
    try {
      this.hold(await (await this.needs.carShelf()).load(customCar));
    } catch (error) {
      // Any other fault may pass, so the choice stands.
      if (isGone(error)) this.needs.profile.change({ customCar: '' });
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

  /** A save holds no cars, so one that is loaded replaces an imported car only with another. */
  async keepChoiceThrough(loadSave: () => void): Promise<void> {
    const { profile, notices } = this.needs;
    const before = this.chosen;
    loadSave();
    const named = profile.settings.customCar;
    await this.fetchCars([named]);
    if (this.chosen || profile.settings.customCar !== named) return;
    profile.change(before ? { body: CHASSIS, customCar: before.id } : { customCar: '' });
    if (named && !before) notices.add({ key: 'carNotInSave' });
  }

  /** Also catches up with whatever other tabs have done to the cars in hand. */
  async listCars(): Promise<void> {
    const inHand = this.fetched.peek();
    const { cars, warnings } = await (await this.needs.carShelf()).list();
    const stored = new Map(cars.map((label) => [label.id, label]));
    for (const car of inHand.values()) this.catchUp(car, stored.get(car.id));
    this.labels = [
      ...cars,
      ...[...this.fetched.value.values()].filter(({ id }) => !stored.has(id)),
    ];
    for (const warning of warnings) this.needs.notices.add(warning);
    await this.fetchCars([this.needs.profile.settings.customCar]);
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
    this.markStored(imported.car.id, false);
    this.hold(imported.car);
    this.needs.profile.change({ body: CHASSIS, customCar: imported.car.id });
    await this.needs.notices.attempt(() => this.store(imported.car));
    return imported;
  }

  async edit(id: string, edit: CarEdit): Promise<void> {
    const before = this.fetched.value.get(id);
    if (!before) return;
    const car = { ...before, ...edit };
    this.hold(car);
    if (!this.isStored(car)) return this.storeWaitingCars();
    try {
      this.catchUp(car, await (await this.needs.carShelf()).edit(id, edit));
    } catch (error) {
      if (!isGone(error)) throw error;
      // Another tab deleted it, but the player is plainly still using it.
      this.markStored(id, false);
      await this.storeWaitingCars();
    }
  }

  async remove(car: CustomCar): Promise<void> {
    const { id } = car;
    if (this.isStored(car)) await (await this.needs.carShelf()).remove(id);
    this.letGo(id);
    this.needs.profile.change({ customCar: '' });
    await this.storeWaitingCars();
  }

  /** There may be room by now. A car that is refused again stays marked, which says enough. */
  private async storeWaitingCars(): Promise<void> {
    const waiting = [...this.fetched.value.values()].filter((car) => !this.isStored(car));
    await Promise.allSettled(waiting.reverse().map((car) => this.store(car)));
  }

  private async store(car: CustomCar): Promise<void> {
    await (await this.needs.carShelf()).save(car);
    this.markStored(car.id, true);
    this.needs.notices.withdraw('carShelfFull');
  }

  /** Takes storage's word for a car, unless the player has changed it since storage was asked. */
  private catchUp(car: CustomCar, label: CarLabel | undefined): void {
    if (this.fetched.value.get(car.id) !== car) return;
    // One that another tab has deleted is let go, unless it is in use here.
    const isDeleted = !label && this.isStored(car) && car !== this.chosen;
    if (isDeleted) return this.letGo(car.id);
    this.markStored(car.id, label !== undefined);
    const choices = (of: CarLabel): string => JSON.stringify([of.name, of.turn, of.keepsColours]);
    if (label && choices(label) !== choices(car)) this.hold({ ...car, ...label });
  }

  private letGo(id: string): void {
    this.fetched.value = without(this.fetched.value, id);
    this.labels = this.labels.filter((label) => label.id !== id);
    this.fitted.value = without(this.models, id);
  }

  private markStored(id: string, isStored: boolean): void {
    const others = this.unstored.value.filter((other) => other !== id);
    this.unstored.value = isStored ? others : [...others, id];
  }

  private hold(car: CustomCar): void {
    this.fetched.value = new Map(this.fetched.value).set(car.id, car);
    this.fitted.value = new Map(this.models).set(car.id, fitToChassis(car));
  }
}
