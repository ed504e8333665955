import type { ScreenStack } from '../../control/flow/screen-stack';
import type { Pager } from './layout/sheet';

/** Remembers the page that a long screen is on, until another screen opens. */
export class Paging {
  private page = 0;
  private visit = -1;

  constructor(private readonly screens: ScreenStack) {}

  get pager(): Pager {
    const { screens } = this;
    if (screens.visit !== this.visit) this.page = 0;
    this.visit = screens.visit;
    const turnTo = (page: number): void => {
      this.page = page;
      screens.refresh();
    };
    return { page: this.page, turnTo };
  }
}
