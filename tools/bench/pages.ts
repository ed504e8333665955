import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { Page } from 'playwright-core';
import type { ArenaId, ModeId } from '../../src/model/setup';
import { openGame, type Game } from '../../test/browser/support/game';
import { ROOT } from '../../test/browser/support/site';
import { openPage, type PageOptions, type TestPage } from '../../test/browser/support/test-page';
import type { Meter, Work } from './in-page/meter';

declare global {
  const meter: Meter;
}

const PIXEL_RATIO = 2;
/** About the quickest that anyone could answer the first panel in VR. */
const ENTRY_FRAMES = 30;
const FIRST_FRAMES = 10;
const FLOOR_FOLDER = join(ROOT, '.cache/pages/floor');
const FLOOR_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<script defer src="floor.js"></script>`;

export function bundle(name: string): string {
  const entryPoints = [join(import.meta.dirname, 'in-page', name)];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, minify: true, write: false });
  return outputFiles[0].text;
}

function metered(options: PageOptions): PageOptions {
  return {
    scale: PIXEL_RATIO,
    ...options,
    async prepare(page) {
      await page.addInitScript(bundle('meter.ts'));
      await options.prepare?.(page);
    },
  };
}

/** Left to itself, the game would see how slowly software draws, and lower its quality. */
export async function holdQuality(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const settings = { version: 1, quality: 'high' };
    localStorage.setItem('canyon-bumpers.settings', JSON.stringify(settings));
  });
}

/** The game with the meter in it. */
export function openMetered(options: PageOptions): Promise<Game> {
  return openGame(metered(options));
}

export interface Fixture {
  mode: ModeId;
  arena: ArenaId;
  cars: number;
  camera?: 'action' | 'chase';
}

export const BRAWL: Fixture = { mode: 'brawl', arena: 'canyon', cars: 8 };

export function queryFor({ mode, arena, cars, camera = 'action' }: Fixture): string {
  return `play=1&mode=${mode}&arena=${arena}&bots=${cars - 1}&camera=${camera}&seed=1&autopilot=1`;
}

/** A match with a bot at the player's wheel and the sound on, held just after its countdown. */
export async function openMatch(fixture: Fixture, options?: PageOptions): Promise<Game> {
  const game = await openMetered({ query: queryFor(fixture), ...options });
  // A tap starts the sound, and this one starts the match afresh too.
  await game.tap('restart');
  await rush(game, 1);
  await game.skipCountdown();
  return game;
}

export async function openFloor(): Promise<TestPage> {
  mkdirSync(FLOOR_FOLDER, { recursive: true });
  writeFileSync(join(FLOOR_FOLDER, 'index.html'), FLOOR_PAGE);
  writeFileSync(join(FLOOR_FOLDER, 'floor.js'), bundle('floor.ts'));
  const floor = await openPage(metered({ folder: FLOOR_FOLDER }));
  await floor.until(() => meter.rush(1)[0].draws > 0);
  return floor;
}

/** Holds the page's clock, moves it on by `count` frames at once, and returns the work of each. */
export function rush({ page }: TestPage, count: number): Promise<Work[]> {
  return page.evaluate((frames) => meter.rush(frames), count);
}

/** The same at the display's pace, so that caches go cold between frames as they do in play. */
export function play({ page }: TestPage, count: number): Promise<void> {
  return page.evaluate((frames) => meter.play(frames), count);
}

/** Lets the page run by itself again, as taps need. */
export async function release({ page }: TestPage): Promise<void> {
  await page.evaluate(() => (meter.isHeld = false));
}

/** Goes as far as the panel that waits for the player to put the viewer on. */
export async function enterVr(game: Game): Promise<void> {
  await release(game);
  await game.enterVr();
  await game.untilScreen('vr-ready');
  await game.frames(ENTRY_FRAMES);
}

/** Clicks on that panel, to go back to the match. */
export async function driveInVr(game: Game): Promise<void> {
  await game.viewer.click();
  await game.until(() => canyonBumpers.state().screen !== 'vr-ready');
}

export function meshCount({ page }: Game): Promise<number> {
  return page.evaluate(() => canyonBumpers.resources().meshes);
}

/** Waits until nothing is on its way, and what has come has been drawn. */
export async function untilLoaded(game: Game): Promise<void> {
  await game.until(() => !canyonBumpers.resources().loading);
  await game.frames(FIRST_FRAMES);
}
