import type { Scene } from '@babylonjs/core/scene.js';
import type { ModelData } from '../../control/formats/cars/model-data';
import { MAX_CARS } from '../../model/setup';
import type { Lighting } from '../shading/lighting';
import { whilePending } from '../shading/pending';
import { ShadedModel } from '../shading/shaded-model';

/** Keeps the players' own models on the GPU for as long as a line-up uses them. */
export class ImportedModels {
  private readonly loads = new Map<ModelData, Promise<ShadedModel>>();

  constructor(
    private readonly scene: Scene,
    private readonly lighting: Lighting,
  ) {}

  /** Loads those that are new, and frees every other. */
  keepOnly(wanted: readonly ModelData[]): Promise<ShadedModel[]> {
    for (const [data, load] of this.loads) {
      if (wanted.includes(data)) continue;
      this.loads.delete(data);
      // A load that fails has freed itself, and has told whoever asked for it.
      void load.then((model) => model.dispose()).catch(() => undefined);
    }
    return Promise.all(wanted.map((data) => this.load(data)));
  }

  private load(data: ModelData): Promise<ShadedModel> {
    const options = { name: 'imported cars', instances: MAX_CARS, twoSided: true };
    const load =
      this.loads.get(data) ??
      whilePending(this.scene, ShadedModel.create(this.scene, this.lighting, data, options));
    this.loads.set(data, load);
    return load;
  }
}
