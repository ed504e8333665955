import * as v from 'valibot';

/** A JSON object whose values are yet to be checked. */
export type Fields = Record<string, unknown>;

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** Anything but a JSON object has no fields. */
export function fieldsOf(value: unknown): Fields {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? (value as Fields) : {};
}

/** The fields of the JSON object in `text`; none if that is not what it holds. */
export function parseFields(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return {};
  }
}

export function judgeVersion(fields: Fields, current: number): 'readable' | 'newer' | 'unreadable' {
  if (!v.is(wholeNumber(1, Infinity), fields.version)) return 'unreadable';
  return fields.version > current ? 'newer' : 'readable';
}
