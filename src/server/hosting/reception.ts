import { matchMaker, type IRoomCache } from '@colyseus/core';
import { readCode } from '../../control/formats/rooms/code';
import type { Ticket } from '../../control/formats/rooms/door';
import type { RoomEnd } from '../../control/formats/rooms/link';
import type { Hello } from '../../control/formats/rooms/messages';
import { readHello } from '../rooms/greeting';
import { Allowance } from './allowance';
import type { Codes } from './codes';
import type { Admission, HostedRoom } from './hosted-room';
import type { HostingLimits } from './limits';

export const ROOM_TYPE = 'bumpers';

/** Answers greetings with a ticket or a reason, and holds each address to its limits. */
export class Reception {
  isClosing = false;
  private readonly joins: Allowance;
  private readonly guesses: Allowance;
  private readonly newRooms: Allowance;
  /** The address that opened each room of this process, by its code. */
  private readonly founders = new Map<string | symbol, string>();

  constructor(
    private readonly codes: Codes,
    private readonly limits: HostingLimits,
  ) {
    this.joins = new Allowance(limits.joinsPerMinute);
    this.guesses = new Allowance(limits.guessesPerMinute);
    this.newRooms = new Allowance(limits.newRoomsPerMinute);
  }

  /** Why this process opens no room for anyone just now, though another might. */
  get obstacle(): RoomEnd | undefined {
    if (this.isClosing) return 'closing';
    return this.founders.size >= this.limits.rooms ? 'busy' : undefined;
  }

  async open(greeting: unknown, address: string): Promise<Ticket | RoomEnd> {
    const hello = readHello(greeting);
    if (typeof hello === 'string') return hello;
    const owned = [...this.founders.values()].filter((founder) => founder === address).length;
    if (this.obstacle) return this.obstacle;
    if (owned >= this.limits.roomsPerAddress || !this.newRooms.take(address)) return 'busy';

    // It counts from now, or many greetings at once would all pass the limits.
    const pending = Symbol();
    this.founders.set(pending, address);
    try {
      const code = await this.codes.claim();
      if (!code) return 'busy';
      const listing = await matchMaker.handleCreateRoom(ROOM_TYPE, { code, hello });
      this.founders.delete(pending);
      this.founders.set(code, address);
      return await this.admit(listing, hello, false);
    } finally {
      this.founders.delete(pending);
    }
  }

  async join(text: string, greeting: unknown, address: string): Promise<Ticket | RoomEnd> {
    const hello = readHello(greeting);
    if (typeof hello === 'string') return hello;
    if (!this.joins.take(address)) return 'busy';
    const code = readCode(text);
    const listing = code && (await matchMaker.getRoomById(code));
    const isKnown = Boolean(listing || (code && (await this.codes.isClaimed(code))));
    // Out of guesses, a right code must look like a wrong one, except to those who have a seat.
    const mayGuess = this.guesses.take(address);
    if (mayGuess && isKnown) this.guesses.giveBack(address);
    if (listing) return this.admit(listing, hello, !mayGuess);
    if (!mayGuess) return 'busy';
    return isKnown ? 'ended' : 'unknown';
  }

  onRoomClosed(code: string): void {
    this.founders.delete(code);
  }

  forgetOldAddresses(): void {
    for (const allowance of [this.joins, this.guesses, this.newRooms]) allowance.forgetOld();
  }

  private async admit(
    listing: IRoomCache,
    hello: Hello,
    seatedOnly: boolean,
  ): Promise<Ticket | RoomEnd> {
    const { roomId: code, processId, publicAddress: host } = listing;
    try {
      const admission = (await matchMaker.remoteRoomCall<HostedRoom>(code, 'admit', [
        hello,
        seatedOnly,
      ])) as Admission | RoomEnd;
      if (typeof admission === 'string') return admission;
      const { sessionId } = await matchMaker.reserveSeatFor(listing, admission);
      return { code, host, path: `${processId}/${code}?sessionId=${sessionId}` };
    } catch {
      // If its process has died, this also takes that process's rooms off the list.
      await matchMaker.healthCheckProcessId(processId);
      return (await matchMaker.getRoomById(code)) ? 'unreachable' : 'ended';
    }
  }
}
