import * as v from 'valibot';
import { fieldsOf } from '../../control/formats/fields';
import type { RoomEnd } from '../../control/formats/rooms/link';
import { HELLO, PAD_RELEASE, type Hello } from '../../control/formats/rooms/messages';
import { releaseMark } from '../../control/formats/rooms/release';

/** A greeting from the same release, or why it is turned away. */
export function readHello(greeting: unknown): Hello | RoomEnd {
  const { release, role } = fieldsOf(greeting);
  if (release !== (role === 'pad' ? PAD_RELEASE : releaseMark())) return 'oldRelease';
  const hello = v.safeParse(HELLO, greeting);
  return hello.success ? hello.output : 'rude';
}
