import { join } from 'node:path';
import type { BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { sharedChromium } from './chromium';
import { pictureOf } from './picture';
import { hostSite, type Site } from './site';

export const LANDSCAPE = { width: 915, height: 412 };
export const PORTRAIT = { width: 412, height: 915 };
/** For tests that rasterise, which is done in software. */
export const SMALL_PHONE = { width: 568, height: 320 };
const PATIENCE_MS = 90_000;
const NO_WEB_AUDIO = 'delete window.AudioContext; delete window.AudioBuffer';

export interface PageOptions {
  /** A build to host; dist/ or $CANYON_DIST by default. */
  folder?: string;
  /** A host that the test runs itself, in place of `folder`. */
  site?: Pick<Site, 'url'>;
  /** What follows the `?`, with any `#fragment`. */
  query?: string;
  viewport?: { width: number; height: number };
  /** The device pixel ratio. */
  scale?: number;
  /** A touch screen (the default), or a desktop with a mouse. */
  phone?: boolean;
  cardboard?: boolean;
  /** False turns draw calls into no-ops: far quicker, for tests that need no pixels. */
  rasterise?: boolean;
  /** False takes Web Audio away, so that no music is synthesised or mixed. */
  sound?: boolean;
  /** Errors and failed requests that the test causes on purpose. */
  expectedProblems?: RegExp[];
  /** For the clean profile: `locale`, `serviceWorkers: 'allow'`, `reducedMotion`… */
  context?: BrowserContextOptions;
  /** Opens a second tab in this profile instead, with its viewport. */
  profile?: BrowserContext;
  /** Runs before the page loads: add scripts or routes here. */
  prepare?(page: Page): Promise<unknown>;
}

export type TestPage = Awaited<ReturnType<typeof openPage>>;

/** Every page not yet closed, for the hooks to check and tidy. */
export const openPages = new Set<{ assertClean(): void; close(): Promise<void> }>();

const scripts = new Map<string, string>();

async function inPageScript(name: string) {
  if (!scripts.has(name)) {
    const { build } = await import('esbuild');
    const entryPoints = [join(import.meta.dirname, 'in-page', name)];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
    scripts.set(name, outputFiles[0].text);
  }
  return scripts.get(name)!;
}

async function newProfile({ viewport = LANDSCAPE, scale = 1, phone = true, context }: PageOptions) {
  const browser = await sharedChromium();
  const profile = await browser.newContext({
    viewport,
    deviceScaleFactor: scale,
    hasTouch: phone,
    isMobile: phone,
    locale: 'en-GB',
    serviceWorkers: 'block',
    ...context,
  });
  profile.setDefaultTimeout(PATIENCE_MS);
  return profile;
}

function watchForProblems(page: Page, origin: string, expected: RegExp[]) {
  const problems: string[] = [];
  const note = (problem: string) => {
    if (!expected.some((pattern) => pattern.test(problem))) problems.push(problem);
  };
  page.on('pageerror', (error) => note(`page error: ${error.stack ?? error.message}`));
  // Babylon and IWER report failures to the console instead of throwing.
  page.on('console', (message) => {
    if (message.type() !== 'error') return;
    note(`console error: ${message.text()} (${message.location().url})`);
  });
  page.on('response', (response) => {
    if (response.status() >= 400) note(`missing file: ${response.url()}`);
  });
  page.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith('http') && url.origin !== origin) note(`outside request: ${url}`);
  });
  return problems;
}

/** Opens a page in a clean profile. Any error, missing file or outside request fails the test. */
export async function openPage(options: PageOptions = {}) {
  const ownSite = options.site ? undefined : await hostSite(options.folder);
  const { url } = options.site ?? ownSite!;
  const profile = options.profile ?? (await newProfile(options));
  const page = await profile.newPage();
  const problems = watchForProblems(page, new URL(url).origin, options.expectedProblems ?? []);

  const opened = {
    page,
    url,
    devtools: await profile.newCDPSession(page),

    /** Waits for the display's frames, which go on in VR too. */
    frames: (count = 2) => page.evaluate((n) => instruments.frames(n), count),
    /** Draw calls since the page loaded, rasterised or not. */
    drawCalls: (): Promise<number> => page.evaluate(() => instruments.drawCalls),
    rasterise: (on: boolean) => page.evaluate((value) => void (instruments.rasterise = value), on),

    /** Waits until `test`, run in the page, is truthy. Gives up at the page's first problem. */
    async until<T>(test: (argument: T) => unknown, argument?: T) {
      const deadline = Date.now() + PATIENCE_MS;
      while (!(await page.evaluate(test as (argument: unknown) => unknown, argument))) {
        opened.assertClean();
        if (Date.now() > deadline) throw new Error(`Never true: ${test} of ${argument}`);
        await page.waitForTimeout(25);
      }
    },

    /** What the screen shows, also saved as a PNG if given a path. */
    async picture(path?: string) {
      return pictureOf(await page.screenshot({ path, animations: 'disabled' }));
    },

    /** The same for a page that does not rasterise, at the cost of one frame. */
    async pictureOfNextFrame(path?: string) {
      await opened.until(() => !Reflect.get(window, 'canyonBumpers')?.resources().loading);
      await page.evaluate(() => instruments.rasteriseOneFrame());
      return opened.picture(path);
    },

    assertClean() {
      if (problems.length > 0) throw new Error(problems.splice(0).join('\n'));
    },

    async close() {
      if (!openPages.delete(opened)) return;
      await (options.profile ? page : profile).close();
      ownSite?.close();
      opened.assertClean();
    },
  };
  openPages.add(opened);

  await page.addInitScript(await inPageScript('instruments.ts'));
  if (options.rasterise === false) await page.addInitScript('instruments.rasterise = false');
  if (options.sound === false) await page.addInitScript(NO_WEB_AUDIO);
  if (options.cardboard) await page.addInitScript(await inPageScript('cardboard.ts'));
  await options.prepare?.(page);
  await page.goto(options.query ? `${url}?${options.query}` : url);
  return opened;
}
