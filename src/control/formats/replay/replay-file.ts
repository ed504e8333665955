import { atOnce, type Work } from '../../../model/work';
import { Refusal } from '../../words/message';
import {
  BALL,
  CAR,
  CAR_COLUMNS_OF_VERSION_1,
  deckParts,
  GOAL,
  HILL,
  MATCH,
  OBSTACLE,
  PICKUP,
  type RowFormat,
} from './columns';
import { readDescription, writeDescription } from './description';
import { checkReplaySize, joined, sealing, unseal, versionOf, viewOf } from './envelope';
import { toReplay, type Replay } from './replay';
import { packTrack, TrackReader } from './sample-coding';
import { Track } from './track';

const LENGTH_BYTES = 4;
const MAX_DESCRIPTION_BYTES = 6e6;

/** In steps, since a match is stored while its last moments are on the screen. */
export function* encodingOf(replay: Replay): Work<Uint8Array<ArrayBuffer>> {
  const { match, cars, obstacles, pickups, goals, balls, hills, tiles, rails } = replay.tracks;
  const description = new TextEncoder().encode(writeDescription(replay));
  const tracks = [match, cars, obstacles, pickups, goals, balls, hills, tiles, rails].flat();
  const parts: Uint8Array[] = [new Uint8Array(LENGTH_BYTES), description];
  viewOf(parts[0]).setUint32(0, description.length, true);
  for (const track of tracks) {
    parts.push(packTrack(track, replay.firstSample, replay.sampleCount));
    yield;
  }
  return yield* sealing(joined(parts));
}

export function encodeReplay(replay: Replay): Uint8Array<ArrayBuffer> {
  return atOnce(encodingOf(replay));
}

/** Throws a Refusal that names what is wrong with the file. */
export function decodeReplay(file: Uint8Array): Replay {
  const content = unseal(file);
  const length = content.length < LENGTH_BYTES ? Infinity : viewOf(content).getUint32(0, true);
  const samplesAt = LENGTH_BYTES + length;
  if (length > MAX_DESCRIPTION_BYTES || samplesAt > content.length) {
    throw new Refusal({ key: 'replay.altered' });
  }
  const text = new TextDecoder().decode(content.subarray(LENGTH_BYTES, samplesAt));
  const {
    obstacleSlots,
    pickupSlots,
    goalSlots,
    ballSlots,
    hillSlots,
    tileCount,
    railCount,
    ...described
  } = readDescription(text);

  const reader = new TrackReader(content.subarray(samplesAt), described.sampleCount);
  const readMany = (length: number, layout: RowFormat, columns?: number): Track[] =>
    Array.from({ length }, () => reader.read(new Track(layout), columns));
  const carColumns = versionOf(file) === 1 ? CAR_COLUMNS_OF_VERSION_1 : undefined;
  const tracks = {
    match: reader.read(new Track(MATCH)),
    cars: readMany(described.lineup.length, CAR, carColumns),
    obstacles: readMany(obstacleSlots, OBSTACLE),
    pickups: readMany(pickupSlots, PICKUP),
    goals: readMany(goalSlots, GOAL),
    balls: readMany(ballSlots, BALL),
    hills: readMany(hillSlots, HILL),
    tiles: reader.read(new Track(deckParts('tiles', tileCount))),
    rails: reader.read(new Track(deckParts('rails', railCount))),
  };
  if (!reader.done) throw new Refusal({ key: 'replay.altered' });
  return toReplay({ ...described, tracks, firstSample: 0 });
}

/** A file to hand to the player, named after the match and its time in UTC. */
export function replayToFile(replay: Replay): File {
  const time = new Date(replay.playedAt)
    .toISOString()
    .replace(/:\d\d\..*/, '')
    .replace(/[T:]/g, '-');
  const name = `canyon-bumpers-${replay.mode}-${time}.cbreplay`;
  return new File([encodeReplay(replay)], name, { type: 'application/octet-stream' });
}

/** Opens a file that the player picked; an oversized one is refused unread. */
export async function replayFromFile(file: Blob): Promise<Replay> {
  checkReplaySize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal({ key: 'file.unreadable' });
  });
  return decodeReplay(new Uint8Array(bytes));
}
