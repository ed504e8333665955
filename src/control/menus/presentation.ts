import type { ModelData } from '../formats/cars/model-data';
import type { Settings } from '../formats/saves/settings';
import type { Visit } from '../input/menus-port';
import type { Show } from '../session/show';
import type { Language } from '../words/message';
import type { Pager, Screen } from './screen';

/**
 * All that the view is told. It is replaced whenever any part changes, and never edited; only the
 * picture and events of its `show` move on from frame to frame.
 */
export interface Presentation {
  readonly screen: Readonly<Screen>;
  readonly visit: Visit;
  readonly pager: Pager;
  readonly notices: readonly string[];
  /** The match or replay behind the screen. */
  readonly show: Show;
  /** Imported cars, ready to draw, by id. */
  readonly models: ReadonlyMap<string, ModelData>;
  readonly settings: Readonly<Settings>;
  readonly language: Language;
  /** The screen goes on a panel in VR, and not over the page. */
  readonly isInVr: boolean;
  readonly isDriving: boolean;
}

export type Presenter = () => Presentation;
