import { BODY_IDS, type BodyId } from '../../model/setup';
import { fitToChassis, type CustomCar } from '../formats/cars/custom-car';
import type { CarLabel, ImportedCar } from '../formats/cars/ports';
import type { Entrant } from '../session/seats';
import type { ModelData } from '../formats/cars/model-data';
import { stepThrough } from './screen';
import { Refusal } from '../words/message';
import type { Game } from './game';

/** An imported model has this body's figures, so that none has an edge. */
const CHASSIS: BodyId = 'classic';

/** The player's choice of car, and the models that they have brought. */
export class Garage {
  /** Ready to draw, by car id. Replaced on a change, never edited in place. */
  models: ReadonlyMap<string, ModelData> = new Map();
  private labels: CarLabel[] = [];
  private readonly fetched = new Map<string, CustomCar>();
  /** The ids of cars that storage would not take. They last for the visit. */
  private readonly unstored = new Set<string>();

  constructor(private readonly game: Game) {}

  /** The imported car that the player has chosen, if any. */
  get chosen(): CustomCar | undefined {
    return this.fetched.get(this.game.settings.customCar);
  }

  /** The player in a match that gives them this body. */
  entrant(body: BodyId = this.game.settings.body): Entrant {
    const customCar = body === CHASSIS ? this.chosen?.id : undefined;
    return { name: this.game.say('game.you'), body, paint: this.game.settings.paint, customCar };
  }

  async fetchChosenCar(): Promise<void> {
    const { customCar } = this.game.settings;
    if (!customCar || this.fetched.has(customCar)) return;
    try {
      this.hold(await (await this.game.ports.carShelf()).load(customCar));
    } catch (error) {
      // Any other fault may pass, so the choice stands.
      const isGone = error instanceof Refusal && error.reason.key === 'carGone';
      if (isGone) this.game.change({ customCar: '' });
      throw error;
    }
  }

  async listCars(): Promise<void> {
    const { cars, warnings } = await (await this.game.ports.carShelf()).list();
    const unlisted = [...this.fetched.values()].filter(
      ({ id }) => !cars.some((car) => car.id === id),
    );
    this.labels = [...cars, ...unlisted];
    for (const warning of warnings) this.game.notices.add(warning);
  }

  /** Chooses the car before or after this one: the four bodies, then the imported ones. */
  async step(direction: number): Promise<void> {
    const { body, customCar } = this.game.settings;
    const ids = [...BODY_IDS, ...this.labels.map(({ id }) => id)];
    const id = stepThrough(ids, ids.includes(customCar) ? customCar : body, direction);
    const builtIn = BODY_IDS.find((candidate) => candidate === id);
    this.game.change({ body: builtIn ?? CHASSIS, customCar: builtIn ? '' : id });
    await this.fetchChosenCar();
  }

  /** Reads a model, and makes it the player's car. */
  async import(
    files: readonly File[],
    onProgress: (share: number) => void,
    signal: AbortSignal,
  ): Promise<ImportedCar> {
    const imported = await this.game.ports.carImporter.read(files, onProgress, signal);
    this.labels.push(imported.car);
    this.unstored.add(imported.car.id);
    this.hold(imported.car);
    this.game.change({ body: CHASSIS, customCar: imported.car.id });
    await this.game.attempt(() => this.keep(imported.car));
    return imported;
  }

  async keep(car: CustomCar): Promise<void> {
    this.hold(car);
    await (await this.game.ports.carShelf()).save(car);
    this.unstored.delete(car.id);
  }

  async remove({ id }: CustomCar): Promise<void> {
    if (!this.unstored.has(id)) await (await this.game.ports.carShelf()).remove(id);
    this.fetched.delete(id);
    this.labels = this.labels.filter((label) => label.id !== id);
    this.models = new Map([...this.models].filter(([other]) => other !== id));
    this.game.change({ customCar: '' });
  }

  private hold(car: CustomCar): void {
    this.fetched.set(car.id, car);
    this.models = new Map([...this.models, [car.id, fitToChassis(car)]]);
    this.game.screens.refresh();
  }
}
