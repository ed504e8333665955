import { readArena } from '../../src/control/formats/arenas/read-arena';
import { addArena } from '../../src/model/arenas';
import { cos, FULL_TURN, length, sin } from '../../src/model/arithmetic';
import type { ArenaFile, FileObstacle, FilePoint } from '../../src/model/layout/arena-file';
import { layOut } from '../../src/model/layout/layout';
import { floorDistance, leastDistance } from '../../src/model/layout/polygons';
import { sweptDistance } from '../../src/model/physics/shapes';
import { createRandom, nextRandom, randomBetween, type Random } from '../../src/model/random';
import { MAX_CARS, type ArenaId } from '../../src/model/setup';

const STREAM = 100;
const START_TRIES = 400;

function some<Item>(
  random: Random,
  least: number,
  most: number,
  make: (i: number) => Item,
): Item[] {
  const count = Math.floor(randomBetween(random, least, most + 1));
  return Array.from({ length: count }, (_, i) => make(i));
}

function stepFrom([x, z]: FilePoint, angle: number, metres: number): FilePoint {
  return [x + metres * sin(angle), z + metres * cos(angle)];
}

const anyAngle = (random: Random): number => randomBetween(random, 0, FULL_TURN);
const anyPoint = (random: Random, most: number): FilePoint =>
  stepFrom([0, 0], anyAngle(random), most * Math.sqrt(nextRandom(random)));

function blob(random: Random, centre: FilePoint, least: number, most: number): FilePoint[] {
  const radii = some(random, 4, 10, () => randomBetween(random, least, most));
  const turn = anyAngle(random);
  return radii.map((radius, i) => stepFrom(centre, turn + (FULL_TURN * i) / radii.length, radius));
}

function archipelago(random: Random): FilePoint[][] {
  const turn = anyAngle(random);
  const outliers = some(random, 1, 3, (i) => {
    const angle = turn + (FULL_TURN * i) / 3;
    const centre = stepFrom([0, 0], angle, 12.5);
    const half = randomBetween(random, 1.5, 2.2);
    const beside = (spot: FilePoint, side: number): FilePoint =>
      stepFrom(spot, angle + FULL_TURN / 4, side * half);
    const bridge = [beside([0, 0], 1), beside(centre, 1), beside(centre, -1), beside([0, 0], -1)];
    return [blob(random, centre, 3.5, 5), bridge];
  });
  return [blob(random, [0, 0], 5.5, 8), ...outliers.flat()];
}

function obstacles(random: Random): FileObstacle[] {
  if (nextRandom(random) < 0.25) {
    const [reach, spin] = [randomBetween(random, 1, 5), randomBetween(random, -2, 2)];
    return [{ kind: 'sweeper', at: anyPoint(random, 6), radius: 0.5, reach, spin }];
  }
  return some(random, 0, 3, () => ({
    kind: 'bumper',
    at: anyPoint(random, 10),
    radius: randomBetween(random, 0.4, 1.6),
  }));
}

function scatterStarts(random: Random, file: ArenaFile): [number, number, number][] {
  const layout = layOut(file);
  const starts: [number, number, number][] = [];
  for (let tries = 0; tries < START_TRIES && starts.length < MAX_CARS; tries++) {
    const [x, z] = anyPoint(random, 17);
    const room = Math.min(
      floorDistance(layout, x, z),
      leastDistance(layout.rails, x, z),
      ...layout.obstacles.map((obstacle) => sweptDistance(obstacle, x, z)),
      ...starts.map((start) => length(start[0] - x, start[1] - z) - 1),
    );
    if (room > 1.5) starts.push([x, z, randomBetween(random, -180, 180)]);
  }
  return starts;
}

function sketchArena(random: Random): ArenaFile {
  const chance = (share: number): boolean => nextRandom(random) < share;
  const outline = chance(0.4) ? archipelago(random) : [blob(random, [0, 0], 8, 17)];
  const hits = chance(0.5) ? 1 + Math.floor(3 * nextRandom(random)) : undefined;
  const fence = { along: outline[0].slice(0, Math.floor(randomBetween(random, 2, 11))), hits };
  const walls = some(random, 0, 2, () => {
    const from = anyPoint(random, 8);
    return { along: [from, stepFrom(from, anyAngle(random), randomBetween(random, 2, 8))], hits };
  });
  const file: ArenaFile = {
    name: { en: 'Random', zh: '随机' },
    outline,
    holes: some(random, 0, 2, () => blob(random, anyPoint(random, 9), 1.5, 3.5)),
    tiles: chance(0.25) ? { width: randomBetween(random, 3, 5) } : undefined,
    rails: chance(0.4) ? [fence, ...walls] : walls,
    obstacles: obstacles(random),
    starts: [],
    surface: { traction: chance(0.6) ? 1 : randomBetween(random, 0.5, 1.5) },
  };
  return { ...file, starts: scatterStarts(random, file) };
}

/** The first of this seed's sketches that passes the checks that a user's file must. */
export function randomArenaFile(seed: number): ArenaFile {
  const random = createRandom(seed, STREAM);
  for (;;) {
    const text = JSON.stringify(sketchArena(random));
    try {
      return readArena(text, 'A sketch');
    } catch (error) {
      if (!(error as Error).message.startsWith('A sketch: ')) throw error;
    }
  }
}

/** It replaces the last one. */
export function addRandomArena(seed: number): ArenaId {
  return addArena('random', randomArenaFile(seed));
}
