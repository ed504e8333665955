import { SECURE_PORT_HEADER } from '../../control/formats/rooms/door';
import { LANGUAGES, translate, type Message } from '../../control/words/message';
import { seatHandover } from '../rooms/tab-token';
import { askOwnHost } from './own-host';
import { confirmStep } from './question';

/** Offers to go on at this host's https address, if it has one, in the same room and seat. */
export async function offerSecurePage(): Promise<void> {
  const port = (await askOwnHost())?.get(SECURE_PORT_HEADER);
  if (!port) return;
  const url = Object.assign(new URL(location.href), { protocol: 'https:', port });
  if (url.searchParams.has('room')) url.hash = seatHandover();
  const language = LANGUAGES.find((tag) => tag === document.documentElement.lang) ?? 'en';
  const say = (key: Message['key']): string =>
    translate(language, { key, values: { address: url.origin } });
  const words = { accept: say('sensors.goSecure'), cancel: say('sensors.stay') };
  if (await confirmStep({ ...words, label: say('sensors.secureOffer') })) location.assign(url);
}
