import { once } from 'node:events';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { Registry } from './registry';

const CONNECT_MS = 5000;

export async function redisRegistry(url: string): Promise<Registry> {
  // Colyseus leaves many commands unawaited, so in an outage they must wait rather than fail.
  const redis = new Redis(url, { maxRetriesPerRequest: null });
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(CONNECT_MS) });
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'ABORT_ERR' ? 'no answer' : (code ?? message);
    // The whole URL may hold a password.
    throw new Error(`Redis at ${new URL(url).host} cannot be used (${cause}).`, { cause: error });
  }
  const presence = new RedisPresence(redis);
  return {
    presence,
    driver: new RedisDriver(redis),
    claims: presence,
    get isUp() {
      return redis.status === 'ready';
    },
    close: () => presence.shutdown(),
  };
}
