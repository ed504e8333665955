import { parseArgs } from 'node:util';
import type { RoomServerOptions } from './hosting/room-server';
import { HIGHEST_PORT } from './ports';

const MOST_PROXIES = 9;
const MOST_ROOMS = 10_000;
const PUBLIC_ADDRESS = /^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(\/[\w.~-]+)*\/?$/i;

export interface ServeOptions {
  port: number | undefined;
  isLocal: boolean;
  proxies: number;
  /** Undefined with --no-rooms. */
  rooms: RoomServerOptions | undefined;
}

function readWhole(flag: string, text: string | undefined, most: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new Error(`${flag} takes a whole number from 0 to ${most}, not "${text}".`);
}

function readShared(redisUrl?: string, address?: string): RoomServerOptions['shared'] {
  if (redisUrl === undefined && address === undefined) return undefined;
  if (redisUrl === undefined || address === undefined) {
    throw new Error('--redis and --public-address go together: give both, or neither.');
  }
  if (!/^rediss?:\/\/./.test(redisUrl) || !URL.canParse(redisUrl)) {
    throw new Error('--redis takes a URL such as redis://127.0.0.1:6379.');
  }
  if (!PUBLIC_ADDRESS.test(address) || !URL.canParse(`ws://${address}`)) {
    throw new Error(`--public-address takes HOST:PORT or HOST:PORT/PATH, not "${address}".`);
  }
  return { redisUrl, publicAddress: address.replace(/\/$/, '') };
}

export function readServeOptions(args: string[]): ServeOptions {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string' },
      local: { type: 'boolean' },
      'no-rooms': { type: 'boolean' },
      'max-rooms': { type: 'string' },
      proxies: { type: 'string' },
      redis: { type: 'string' },
      'public-address': { type: 'string' },
    },
  });
  const shared = readShared(values.redis, values['public-address']);
  const rooms = readWhole('--max-rooms', values['max-rooms'], MOST_ROOMS);
  const proxies = readWhole('--proxies', values.proxies, MOST_PROXIES) ?? 0;
  if (values['no-rooms'] && shared) throw new Error('--no-rooms leaves --redis nothing to share.');
  const limits = rooms === undefined ? {} : { rooms };
  return {
    port: readWhole('--port', values.port, HIGHEST_PORT),
    isLocal: values.local ?? false,
    proxies,
    rooms: values['no-rooms'] ? undefined : { shared, proxies, limits },
  };
}
