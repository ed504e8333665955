import type { RequestListener } from 'node:http';
import { createServer, type Server } from 'node:https';
import type { NetworkInterfaceInfo } from 'node:os';
import { generate } from 'selfsigned';
import { impatient, PATIENCE_MILLISECONDS } from './patience';
import type { SitePorts } from './ports';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

const VIRTUAL_INTERFACE = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|tailscale)/i;
const SELF_ASSIGNED = /^169\.254\./;
const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const SUBJECT_IS_HOST_NAME = 2;
const SUBJECT_IS_ADDRESS = 7;

/** This computer's addresses on its networks, the one that a phone most likely shares first. */
export function lanAddresses(interfaces: Interfaces): string[] {
  const isVirtual = (name: string): number => Number(VIRTUAL_INTERFACE.test(name));
  return Object.keys(interfaces)
    .sort((a, b) => isVirtual(a) - isVirtual(b))
    .flatMap((name) => interfaces[name] ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .filter((address) => !SELF_ASSIGNED.test(address));
}

/** Guests cannot open the host's `localhost`, and its https address would warn them off. */
export function guestUrl(
  origin: string,
  addresses: string[],
  { port, securePort }: SitePorts,
): string | undefined {
  if (addresses.length === 0 || !URL.canParse(origin)) return undefined;
  const page = new URL(origin);
  if (![port, securePort].includes(Number(page.port || (page.protocol === 'https:' ? 443 : 80))))
    return undefined;
  return `http://${THIS_COMPUTER.test(page.hostname) ? addresses[0] : page.hostname}:${port}/`;
}

/** An https server under a new self-signed certificate, whose key never touches the disk. */
export async function selfSignedServer(
  addresses: string[],
  listener: RequestListener,
  patience = PATIENCE_MILLISECONDS,
): Promise<Server> {
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'Canyon Bumpers' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [
      { name: 'extKeyUsage', serverAuth: true },
      {
        name: 'subjectAltName',
        altNames: [
          { type: SUBJECT_IS_HOST_NAME, value: 'localhost' },
          ...addresses.map((ip) => ({ type: SUBJECT_IS_ADDRESS, ip }) as const),
        ],
      },
    ],
  });
  return impatient((limits) => createServer({ ...limits, cert, key }, listener), patience);
}
