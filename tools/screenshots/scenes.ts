import sharp, { type Sharp } from 'sharp';
import { suits } from '../../src/model/modes/list';
import { ARENA_IDS, BODY_IDS, type ArenaId } from '../../src/model/setup';
import { TICKS_PER_SECOND } from '../../src/model/state';
import { openSite } from '../../src/server/open-site';
import { readServeOptions } from '../../src/server/serve-options';
import type { Game } from '../../test/browser/support/game';
import { DIST } from '../../test/browser/support/site';
import { PORTRAIT } from '../../test/browser/support/test-page';
import { openPad } from '../../test/browser/support/pad';
import { hostRooms } from '../../test/browser/support/rooms-site';
import { Player } from '../../test/server/hosting/players';
import { castSheet } from './cast';
import { meshCount, untilLoaded } from '../bench/pages';
import { animationOf, photograph, sheetOf, staged, untilHardHit } from './photographer';

const BRAWL = 'mode=brawl&bots=7&difficulty=hard&seed=3';
const FILM = { seconds: 4, framesPerSecond: 20, viewport: { width: 800, height: 380 } };
const FRIENDS = ['Bo', 'Dizzy Otter', 'Amara', 'Sly Fox'];
const WHOLE_MATCH_TICKS = 20_000;

async function openGarage(game: Game): Promise<void> {
  const meshes = await meshCount(game);
  await game.tap('garage');
  await game.until((count) => canyonBumpers.resources().meshes > count, meshes);
  await untilLoaded(game);
}

const play = (): Promise<Sharp> =>
  staged({ query: `play=1&${BRAWL}`, viewport: FILM.viewport }, async (game) => {
    await game.advance(700);
    await photograph(game);
    const frames = [];
    for (let frame = 0; frame < FILM.seconds * FILM.framesPerSecond; frame++) {
      await game.advance(TICKS_PER_SECOND / FILM.framesPerSecond);
      frames.push(await photograph(game, 1));
    }
    return animationOf(frames, FILM.framesPerSecond);
  });

const desktop = (): Promise<Sharp> =>
  staged(
    {
      query: 'play=1&mode=duel&difficulty=hard&seed=2',
      viewport: { width: 1600, height: 900 },
      phone: false,
    },
    async (game) => {
      await game.advance(500);
      await untilHardHit(game);
      return sharp(await photograph(game));
    },
  );

const portrait = (): Promise<Sharp> =>
  staged({ query: BRAWL, viewport: PORTRAIT }, async (game) => {
    await game.advance(600);
    const pictures = [await photograph(game)];
    await openGarage(game);
    pictures.push(await photograph(game));
    await game.tap('done');
    await game.tap('play');
    await game.skipCountdown();
    await game.advance(900);
    await untilHardHit(game);
    pictures.push(await photograph(game));
    await game.advance(WHOLE_MATCH_TICKS);
    for (const ticks of [800, 100]) await game.advance(ticks);
    return sheetOf([...pictures, await photograph(game)], 4);
  });

async function arenas(): Promise<Sharp> {
  const modeIn = (arena: ArenaId): string =>
    suits('football', arena) ? 'football' : arena === 'ice' ? 'hill' : 'brawl';
  const queries = [
    ...ARENA_IDS.map(
      (arena) => `mode=${modeIn(arena)}&arena=${arena}&bots=7&difficulty=hard&seed=3`,
    ),
    'mode=survival&seed=1',
  ];
  const pictures = [];
  for (const query of queries) {
    const picture = staged({ query: `play=1&${query}` }, async (game) => {
      await game.advance(query.includes('survival') ? 1950 : 1400);
      return photograph(game);
    });
    pictures.push(await picture);
  }
  return sheetOf(pictures, 2);
}

const garage = (): Promise<Sharp> =>
  staged({ query: 'seed=3' }, async (game) => {
    await openGarage(game);
    const pictures = [];
    for (const at of BODY_IDS.keys()) {
      await game.tap(`paint-${at}`);
      pictures.push(await photograph(game));
      await game.tap('car-next');
    }
    return sheetOf(pictures, 2);
  });

const stereo = (): Promise<Sharp> =>
  staged(
    { query: `play=1&${BRAWL}`, cardboard: true, viewport: { width: 1280, height: 640 } },
    async (game) => {
      await game.skipCountdown();
      await game.enterVr();
      await game.viewer.click();
      await game.advance(45);
      return sharp(await photograph(game));
    },
  );

/** The host's view, on a real server. The friends sit still, and the host's bot goes for them. */
async function lobby(): Promise<Sharp> {
  const loopback = { host: '127.0.0.1', addresses: [] };
  const { port, rooms, servers } = await openSite(DIST, readServeOptions(['--port=0']), loopback);
  const url = `http://${loopback.host}:${port}/`;
  try {
    return await staged(
      { site: { url }, query: 'room=new&name=Mei&seed=1', scale: 2 },
      async (game) => {
        await game.untilScreen('lobby');
        const code = (await game.state()).room?.code;
        for (const [at, name] of FRIENDS.entries())
          await Player.join({ serverUrl: url }, code, {
            name,
            body: BODY_IDS[at % BODY_IDS.length],
          });
        await game.until((count) => {
          const [own, ...others] = canyonBumpers.state().cars;
          const near = others.filter(({ x, z }) => Math.hypot(x - own.x, z - own.z) < 9);
          return (
            others.length === count &&
            near.length > 1 &&
            others.every(({ phase }) => phase === 'driving')
          );
        }, FRIENDS.length);
        return sharp(await photograph(game, 1));
      },
    );
  } finally {
    Player.dismissAll();
    await rooms?.close();
    for (const server of servers) server.close();
  }
}

/** A pad in a match on a real server, whose big screen has no page behind it. */
async function pad(): Promise<Sharp> {
  const site = await hostRooms();
  try {
    const screen = await Player.join({ serverUrl: site.url }, undefined, { role: 'screen' });
    const phone = await openPad({ site, query: `room=${screen.code}&as=pad&name=Mei`, scale: 2 });
    await phone.locate('boost');
    screen.ask({ type: 'start' });
    await phone.until(() => document.body.innerText.includes('GO!'));
    return sharp(await phone.page.screenshot());
  } finally {
    Player.dismissAll();
    await site.close();
  }
}

/** By the name of the file that each becomes. */
export const SCENES: Record<string, () => Promise<Sharp>> = {
  play,
  desktop,
  portrait,
  arenas,
  garage,
  cast: castSheet,
  stereo,
  lobby,
  pad,
};
