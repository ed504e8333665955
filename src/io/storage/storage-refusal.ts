import { Refusal } from '../../control/words/message';

/** Browsers fail in many ways; for the player, storage is either full or out of reach. */
export function storageRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const full = error instanceof Error && error.name === 'QuotaExceededError';
  return new Refusal({ key: full ? 'storage.full' : 'storage.blocked' });
}
