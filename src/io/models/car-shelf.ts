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
      if (label.success) cars.push({ id: label.output.id, name: label.output.name });
      else faults.add(faultOf(stored));
    }
    return { cars, warnings: [...faults].map((key) => ({ key })) };
  },

  async load(id) {
    const stored = await database.content(id);
    if (stored === undefined) throw new Refusal({ key: 'carGone' });
    const content = v.safeParse(Content, stored);
    if (!content.success) throw new Refusal({ key: faultOf(stored) });
    const { name, model, turn } = content.output;
    return { id, name, model, turn };
  },

  save({ id, name, model, turn }) {
    const details = { version: CAR_VERSION, name, turn };
    return database.put(id, { ...details, id }, { ...details, model });
  },

  remove: (id) => database.remove(id),
};

function faultOf(stored: unknown): Message['key'] {
  return v.is(FromNewerRelease, stored) ? 'carNewer' : 'carUnreadable';
}
