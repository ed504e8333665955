type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/**
 * Shows `reader` a copy of `state`, which it may keep or clone, and throws if it changed the copy.
 * A frozen copy would drop a write in silence outside strict mode, and a proxy cannot be cloned.
 */
export function lend<Result>(state: object, reader: (copy: object) => Result): Result {
  const copy = copyOf(state) as object;
  const result = reader(copy);
  const path = findChange(state, copy);
  if (path !== undefined) throw new Error(`it changed state${path}, which is read only.`);
  return result;
}

function copyOf(value: unknown): unknown {
  if (!hasFields(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  }
  return copy;
}

/** The path to the first difference, such as `.cars[0].score`. */
function findChange(original: unknown, copy: unknown): string | undefined {
  if (!hasFields(original) || !hasFields(copy)) return Object.is(original, copy) ? undefined : '';
  const step = (key: string): string => (Array.isArray(original) ? `[${key}]` : `.${key}`);
  let fields = 0;
  for (const key in original) {
    fields++;
    if (original[key] === copy[key]) continue;
    const rest = findChange(original[key], copy[key]);
    if (rest !== undefined) return step(key) + rest;
  }
  const keys = Object.keys(copy);
  if (keys.length === fields) return undefined;
  const added = keys.find((key) => !Object.hasOwn(original, key));
  return added === undefined ? '' : step(added);
}
