import { TICKS_PER_SECOND } from '../../model/state';
import type { Driver } from '../bots/driver';
import type { Show } from '../session/show';
import { Saves } from '../formats/saves/saves';
import type { Settings } from '../formats/saves/settings';
import { linkScreen } from './screens/briefings';
import { titleScreen } from './screens/title';
import { Refusal, translate, type Language, type Message, type Values } from '../words/message';
import type { StringKey } from '../words/table';
import { Garage } from './garage';
import { preferredLanguage, type Launch } from '../formats/links/launch';
import { Matches } from './match/matchmaker';
import { Notices } from './notices';
import type { Ports } from './ports';
import { ReplayLibrary } from './replay-library';
import { ScreenStack } from './screen-stack';
import { VrVisit } from './vr-visit';

/** Why something failed, in words for the player. */
export function reasonOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  const cause = error instanceof Error ? error.message : String(error);
  return { key: 'notice.failed', values: { cause } };
}

/** The whole game with no screen or device attached: what screens read, and what they act on. */
export class Game {
  readonly screens = new ScreenStack();
  readonly notices = new Notices();
  readonly saves: Saves;
  readonly garage: Garage;
  readonly replays: ReplayLibrary;
  readonly matches: Matches;
  readonly vr: VrVisit;
  /** The link's language holds until the player picks one. */
  private linkLanguage: Language | undefined;
  private readonly browserLanguage: Language;

  constructor(
    readonly ports: Ports,
    readonly launch: Launch,
  ) {
    this.linkLanguage = launch.language;
    this.browserLanguage = preferredLanguage(ports.languages);
    this.saves = new Saves(ports.storage, (fault) => this.notices.add(fault));
    this.saves.onChange(this.screens.refresh);
    this.garage = new Garage(this);
    this.replays = new ReplayLibrary(ports);
    this.matches = new Matches(this);
    this.vr = new VrVisit(this);
    for (const complaint of launch.complaints) this.notices.add(complaint);
    this.screens.reset(titleScreen(this));
  }

  get settings(): Readonly<Settings> {
    return this.saves.settings;
  }

  get language(): Language {
    const { language } = this.settings;
    if (this.linkLanguage) return this.linkLanguage;
    return language === 'auto' ? this.browserLanguage : language;
  }

  get isDriving(): boolean {
    return this.screens.current.shape === 'driving';
  }

  /** The match or replay behind the screen. */
  get show(): Show {
    return this.screens.current.show ?? this.matches.live;
  }

  /** Goes where the link points. */
  async begin(): Promise<void> {
    const { challenge, play } = this.launch;
    await this.attempt(() => this.garage.fetchChosenCar());
    if (challenge && play) await this.matches.start(challenge.plan, { kind: 'link', challenge });
    else if (challenge) this.screens.open(linkScreen(this, challenge));
    else if (play) await this.matches.start(this.matches.quickPlan());
  }

  readonly say = (key: StringKey, values?: Values): string => this.tell({ key, values });

  readonly tell = (message: Message): string => translate(this.language, message);

  change(patch: Partial<Settings>): void {
    if (patch.language) this.linkLanguage = undefined;
    this.matches.overrule(patch);
    this.saves.change(patch);
    this.screens.refresh();
  }

  /** Does something that may fail, and tells the player why if it does. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.notices.add(reasonOf(error));
      this.ports.cue('refuse');
    }
    this.screens.refresh();
  }

  /** Moves on by a frame's time. */
  run(seconds: number, player: Driver): void {
    this.notices.run(seconds);
    if (this.launch.manualClock) return;
    const screen = this.screens.current;
    screen.run?.(seconds);
    if (!screen.show && !screen.exhibit) this.matches.run(seconds, player);
  }

  /** Jumps ahead by whole ticks. */
  advance(ticks: number, player: Driver): void {
    const screen = this.screens.current;
    screen.run?.(ticks / TICKS_PER_SECOND);
    if (!screen.show && !screen.exhibit) this.matches.advance(ticks, player);
  }
}
