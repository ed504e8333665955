import * as v from 'valibot';
import { MAX_KEPT_CARS } from '../../control/formats/cars/limits';
import type { CarLabel, CarShelf } from '../../control/formats/cars/ports';
import { Refusal, type Message } from '../../control/words/message';
import { DatabaseShelf } from '../storage/database-shelf';
import { CAR_VERSION, CarDetails } from './car/details';
import { StoredModel } from './car/stored-model';

const Label = v.object({ ...CarDetails.entries, id: v.string() });
const Content = v.object({ ...CarDetails.entries, model: StoredModel });
const FromNewerRelease = v.object({ version: v.pipe(v.number(), v.gtValue(CAR_VERSION)) });

const database = new DatabaseShelf('cars', {
  items: MAX_KEPT_CARS,
  reason: { key: 'carShelfFull', values: { count: MAX_KEPT_CARS } },
});

/** The player's cars, in IndexedDB. */
export const carShelf: CarShelf = {
  async list() {
    const cars: CarLabel[] = [];
    const faults = new Set<Message['key']>();
    for (const stored of await database.labels()) {
      const label = v.safeParse(Label, stored);
      if (label.success) cars.push(label.output);
      else faults.add(faultOf(stored));
    }
    return { cars, warnings: [...faults].map((key) => ({ key })) };
  },

  async load(id) {
    return { ...opened(Content, await database.content(id)), id };
  },

  save({ id, model, name, turn, keepsColours }) {
    const details = { version: CAR_VERSION, name, turn, keepsColours };
    return database.put(id, { ...details, id }, { ...details, model });
  },

  edit: async (id, edit) => opened(Label, await database.amend(id, edit)),

  remove: (id) => database.remove(id),
};

function opened<Shape>(schema: v.GenericSchema<unknown, Shape>, stored: unknown): Shape {
  if (stored === undefined) throw new Refusal({ key: 'carGone' });
  const parsed = v.safeParse(schema, stored);
  if (!parsed.success) throw new Refusal({ key: faultOf(stored) });
  return parsed.output;
}

function faultOf(stored: unknown): Message['key'] {
  return v.is(FromNewerRelease, stored) ? 'carNewer' : 'carUnreadable';
}
