import { computed, signal, type Signal } from '@preact/signals-core';
import type { Visit } from '../input/menus-port';
import type { Route } from './routes';
import type { Describe, Pager, Screen } from './screen';

interface OpenScreen {
  route: Route;
  describe: Describe;
  page: Signal<number>;
}

/** The open screens. Only the top one shows; closing it uncovers the one before. */
export class ScreenStack {
  private readonly stack: OpenScreen[] = [];
  private readonly top = signal<{ place: OpenScreen }>();
  /** Described again only when a signal that the description read has changed. */
  private readonly described = computed(() => this.place.describe());
  private readonly paged = computed((): Pager => {
    const { page } = this.place;
    return { page: page.value, turnTo: (next) => void (page.value = next) };
  });

  constructor(private readonly build: (route: Route) => Describe) {}

  get current(): Screen {
    return this.described.value;
  }

  get isDriving(): boolean {
    return this.current.shape === 'driving';
  }

  get route(): Route {
    return this.place.route;
  }

  get visit(): Visit {
    return this.stay;
  }

  /** Each open screen remembers the page that it is on. */
  get pager(): Pager {
    return this.paged.value;
  }

  /** For slow work, which must not open or close screens under a player who has moved on. */
  watchForLeaving(): () => boolean {
    const { visit } = this;
    return () => this.visit !== visit;
  }

  open(route: Route): void {
    this.splice(this.stack.length, [route]);
  }

  readonly close = (): void => this.splice(Math.max(1, this.stack.length - 1), []);

  replace(route: Route): void {
    this.splice(this.stack.length - 1, [route]);
  }

  /** Closes a screen wherever it lies, if it is open at all. */
  withdraw(route: Route): void {
    const at = this.stack.findIndex((open) => open.route === route);
    if (at >= 0) this.splice(at, [], this.stack.slice(at + 1));
  }

  /** Starts afresh from this screen. One on top that must not be cut short stays over it. */
  reset(route: Route): void {
    const mustStay = this.stack.length > 1 && (this.current.isViewerOnly || this.current.isBusy);
    this.splice(0, [route], mustStay ? [this.place] : []);
  }

  private get stay(): { place: OpenScreen } {
    if (!this.top.value) throw new Error('No screen is open yet.');
    return this.top.value;
  }

  private get place(): OpenScreen {
    return this.stay.place;
  }

  /** A screen that refuses to be built leaves the stack as it was. */
  private splice(kept: number, routes: Route[], over: OpenScreen[] = []): void {
    const opened = routes.map((route) => ({ route, describe: this.build(route), page: signal(0) }));
    this.stack.splice(kept, Infinity, ...opened, ...over);
    this.top.value = { place: this.stack[this.stack.length - 1] };
  }
}
