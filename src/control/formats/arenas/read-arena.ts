import * as v from 'valibot';
import type { ArenaFile } from '../../../model/layout/arena-file';
import { findArenaFault } from './arena-faults';
import { ARENA_SCHEMA } from './arena-schema';

export const MAX_ARENA_BYTES = 100_000;

function fieldOf({ path }: v.BaseIssue<unknown>): string {
  const steps = (path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  return steps.join('').slice(1) || 'the file';
}

/** Reads an arena's JSON. A refusal is an Error that names `source`, the field and the cause. */
export function readArena(text: string, source: string): ArenaFile {
  const refusal = (cause: string): Error => new Error(`${source}: ${cause}.`);
  let json: unknown;
  try {
    // Some editors begin a file with a byte-order mark.
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw refusal(`the file is not JSON (${(error as Error).message})`);
  }
  const result = v.safeParse(ARENA_SCHEMA, json, { abortEarly: true });
  if (!result.success) throw refusal(`${fieldOf(result.issues[0])} ${result.issues[0].message}`);
  const fault = findArenaFault(result.output);
  if (fault) throw refusal(fault.join(' '));
  return result.output;
}
