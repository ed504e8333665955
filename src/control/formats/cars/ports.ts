import type { Message } from '../../words/message';
import type { CarEdit, CustomCar } from './custom-car';

export interface ImportedCar {
  car: CustomCar;
  warnings: Message[];
}

/** Turns files into cars and back. Every failure but an abort is a Refusal. */
export interface CarImporter {
  /** Takes an .obj with its .mtl and textures, or a .zip of them. It keeps nothing. */
  read(
    files: readonly File[],
    onProgress: (share: number) => void,
    signal?: AbortSignal,
  ): Promise<ImportedCar>;
  /** A .zip that `read` turns into the same car. */
  export(car: CustomCar): Promise<File>;
}

export type CarLabel = Omit<CustomCar, 'model'>;

/** Cars kept on the device. Every failure is a Refusal, and costs no car kept before. */
export interface CarShelf {
  /** Oldest first. The warnings tell of cars that this release cannot read, which stay stored. */
  list(): Promise<{ cars: CarLabel[]; warnings: Message[] }>;
  load(id: string): Promise<CustomCar>;
  /** Adds the car, or replaces the one with its id. */
  save(car: CustomCar): Promise<void>;
  /** Changes only the fields given, and answers with the car as it is now stored. */
  edit(id: string, edit: CarEdit): Promise<CarLabel>;
  remove(id: string): Promise<void>;
}
