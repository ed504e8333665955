import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';

const MAPPED_IPV4 = /^::ffff:(?=\d+\.)/i;
const GROUPS = 8;
const NETWORK_GROUPS = 4;

/** One household has all the addresses that share their first half. */
function networkOf(ipv6: string): string {
  const [head, tail = []] = ipv6.split('::').map((part) => (part ? part.split(':') : []));
  const zeros = Array<string>(GROUPS - head.length - tail.length).fill('0');
  const groups = [...head, ...zeros, ...tail].slice(0, NETWORK_GROUPS);
  return groups.map((group) => parseInt(group, 16).toString(16)).join(':');
}

/** Whom a request counts against. Each of our `proxies` adds one address; the rest are hearsay. */
export function clientAddress({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = headers['x-forwarded-for']?.toString().split(',') ?? [];
  const hops = [...forwarded, socket.remoteAddress ?? ''];
  const address = hops[Math.max(0, hops.length - 1 - proxies)].trim().replace(MAPPED_IPV4, '');
  return isIPv6(address) ? networkOf(address) : address;
}
