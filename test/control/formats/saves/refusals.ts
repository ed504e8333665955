import { Refusal } from '../../../../src/control/words/message';

/** The key of the Refusal that `read` throws, or 'accepted'. Any other error fails the test. */
export function verdictOn(read: () => unknown) {
  try {
    read();
    return 'accepted';
  } catch (error) {
    if (error instanceof Refusal) return error.reason.key;
    throw error;
  }
}

/** A copy of a JSON value with one of its parts, at any depth, replaced. */
export function withPartReplaced(json: object, choice: number, replacement: unknown) {
  const copy = structuredClone(json);
  const places = (parent: object): [object, string][] =>
    Object.entries(parent).flatMap(([key, child]) => [
      [parent, key] as [object, string],
      ...(typeof child === 'object' && child !== null ? places(child) : []),
    ]);
  const all = places(copy);
  const [parent, key] = all[choice % all.length];
  Object.assign(parent, { [key]: replacement });
  return copy;
}
