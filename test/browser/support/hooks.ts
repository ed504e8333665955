import { closeChromium } from './chromium';
import { openPages } from './test-page';

let openBeforeTest = new Set(openPages);

/** Fails a test whose pages had problems, and closes the pages that it opened. */
export const mochaHooks = {
  beforeEach() {
    openBeforeTest = new Set(openPages);
  },

  async afterEach() {
    for (const page of [...openPages].reverse()) {
      try {
        if (openBeforeTest.has(page)) page.assertClean();
        else await page.close();
      } catch (problem) {
        // Throwing from a hook would cancel every later test.
        this.test.error(problem);
      }
    }
  },

  afterAll: closeChromium,
};
