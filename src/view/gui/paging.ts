import type { ScreenStack } from '../../control/menus/screen-stack';
import type { Describe } from '../../control/menus/screen';
import type { Pager } from './layout/sheet';

/** Remembers the page that each open screen is on. */
export class Paging {
  private readonly pages = new WeakMap<Describe, number>();

  constructor(private readonly screens: ScreenStack) {}

  get pager(): Pager {
    const { top, refresh } = this.screens;
    const turnTo = (page: number): void => {
      this.pages.set(top, page);
      refresh();
    };
    return { page: this.pages.get(top) ?? 0, turnTo };
  }
}
